import { FIRST_FEW, optional, type Caller, type Counted } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Advertiser } from '../../domain/advertiser';
import { AdvertiserStore } from './advertiser.store';

export class CountSuspendedAdvertisers extends Query<Counted<Advertiser>> {
  constructor(readonly input: { readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(CountSuspendedAdvertisers)
export class CountSuspendedAdvertisersHandler implements IQueryHandler<CountSuspendedAdvertisers> {
  constructor(private readonly advertisers: AdvertiserStore) {}

  async execute({ input }: CountSuspendedAdvertisers): Promise<Counted<Advertiser>> {
    const ids = optional(input.caller.advertiserId, (id) => [id]);
    const filter = { ids, externalId: null, search: null, isSuspended: true };
    const { items } = await this.advertisers.list(filter, FIRST_FEW);
    return { count: await this.advertisers.countSuspended(ids), items };
  }
}
