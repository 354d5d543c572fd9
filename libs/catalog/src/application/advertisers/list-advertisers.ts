import { BillingPort } from '@adtill/billing';
import {
  maySee,
  optional,
  type Caller,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Advertiser } from '../../domain/advertiser';
import { assertMayUseExternalIds } from '../../domain/external-id';
import { AdvertiserStore, type AdvertiserFilter } from './advertiser.store';

interface ListAdvertisersInput {
  readonly filter: AdvertiserFilter;
  readonly page: PageRequest<Id>;
  readonly caller: Caller;
}

export class ListAdvertisers extends Query<Page<Advertiser>> {
  constructor(readonly input: ListAdvertisersInput) {
    super();
  }
}

@QueryHandler(ListAdvertisers)
export class ListAdvertisersHandler implements IQueryHandler<ListAdvertisers> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingPort,
  ) {}

  async execute({ input }: ListAdvertisers): Promise<Page<Advertiser>> {
    const { filter, page, caller } = input;
    if (filter.externalId !== null) assertMayUseExternalIds(caller);
    const ids =
      filter.ids?.filter((id) => maySee(caller, id)) ?? optional(caller.advertiserId, (id) => [id]);
    const named = filter.search
      ? await this.billing.findLegalNames({
          text: filter.search,
          advertiserId: caller.advertiserId,
        })
      : [];
    const legallyNamed = named.map(({ advertiserId }) => advertiserId);
    return this.advertisers.list({ ...filter, ids, legallyNamed }, page);
  }
}
