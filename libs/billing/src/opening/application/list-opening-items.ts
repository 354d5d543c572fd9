import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import type { OpeningItem } from '../domain/opening-item';
import { OpeningItemStore } from './opening-item.store';

export class ListOpeningItems extends Query<Page<OpeningItem>> {
  constructor(readonly input: { readonly advertiserId: Id; readonly page: PageRequest<Id> }) {
    super();
  }
}

@QueryHandler(ListOpeningItems)
export class ListOpeningItemsHandler implements IQueryHandler<ListOpeningItems> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly items: OpeningItemStore,
  ) {}

  async execute({ input }: ListOpeningItems): Promise<Page<OpeningItem>> {
    const { id } = await this.accounts.get(input.advertiserId);
    return this.items.list(id, input.page);
  }
}
