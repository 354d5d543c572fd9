import { Clock, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { openItemsOf, type OpenItems } from '../../invoicing/domain/open-items';
import { AccountStore } from '../../ledger/application/account.store';
import { BooksStore } from './books.store';

export class GetOpenItems extends Query<OpenItems> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@QueryHandler(GetOpenItems)
export class GetOpenItemsHandler implements IQueryHandler<GetOpenItems> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly books: BooksStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetOpenItems): Promise<OpenItems> {
    const account = await this.accounts.get(input.advertiserId);
    const unpaid = await this.books.unpaidInvoices(account.id);
    return openItemsOf(unpaid, account.currency, account.today(this.clock.now()));
  }
}
