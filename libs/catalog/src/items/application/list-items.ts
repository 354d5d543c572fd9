import { NotFoundError, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AdvertiserStore } from '../../application/advertisers/advertiser.store';
import type { Item } from '../domain/item';
import { ItemStore, type ItemFilter } from './item.store';

interface ListItemsInput {
  readonly advertiserId: Id;
  readonly filter: ItemFilter;
  readonly page: PageRequest<string>;
}

export class ListItems extends Query<Page<Item>> {
  constructor(readonly input: ListItemsInput) {
    super();
  }
}

@QueryHandler(ListItems)
export class ListItemsHandler implements IQueryHandler<ListItems> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly items: ItemStore,
  ) {}

  async execute({ input: { advertiserId, filter, page } }: ListItems): Promise<Page<Item>> {
    const [advertiser] = await this.advertisers.findAll([advertiserId]);
    if (!advertiser) throw new NotFoundError('advertiser');
    return this.items.list(advertiserId, filter, page);
  }
}
