import { Clock, indexBy, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import {
  AccountStore,
  type AccountFilter,
  type AccountWithBuyer,
} from '../../ledger/application/account.store';

export interface AccountSummary extends AccountWithBuyer {
  /** Promotional credit expires, so funds are those of a moment. */
  readonly asOf: Date;
}

export class ListAccounts extends Query<Page<AccountSummary>> {
  constructor(readonly input: { readonly filter: AccountFilter; readonly page: PageRequest<Id> }) {
    super();
  }
}

@QueryHandler(ListAccounts)
export class ListAccountsHandler implements IQueryHandler<ListAccounts> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ListAccounts): Promise<Page<AccountSummary>> {
    const { items: ids, next } = await this.accounts.listIds(input.filter, input.page);
    const found = indexBy(await this.accounts.findWithBuyers(ids), ({ account }) => account.id);
    const asOf = this.clock.now();
    return {
      items: ids.flatMap((id) => found.get(id) ?? []).map((each) => ({ ...each, asOf })),
      next,
    };
  }
}
