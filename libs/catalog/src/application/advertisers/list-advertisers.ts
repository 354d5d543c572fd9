import type { Caller, Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Advertiser } from '../../domain/advertiser';
import { AdvertiserStore, type AdvertiserFilter } from './advertiser.store';

export interface ListAdvertisersInput {
  readonly filter: Omit<AdvertiserFilter, 'id'>;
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
  constructor(private readonly advertisers: AdvertiserStore) {}

  execute({ input }: ListAdvertisers): Promise<Page<Advertiser>> {
    return this.advertisers.list({ ...input.filter, id: input.caller.advertiserId }, input.page);
  }
}
