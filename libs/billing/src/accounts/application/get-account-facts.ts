import { Clock, formatMoney, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import type { AccountFacts } from '../../payments.port';

export class GetAccountFacts extends Query<AccountFacts[]> {
  constructor(readonly input: { readonly advertiserIds: readonly Id[] }) {
    super();
  }
}

@QueryHandler(GetAccountFacts)
export class GetAccountFactsHandler implements IQueryHandler<GetAccountFacts> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetAccountFacts): Promise<AccountFacts[]> {
    const found = await this.accounts.findWithBuyers(input.advertiserIds);
    const now = this.clock.now();
    return found.map(({ account, buyer }) => ({
      advertiserId: account.id,
      name: buyer.name,
      currency: account.currency,
      timeZone: account.state.timeZone,
      balance: formatMoney(account.state.balance, account.currency),
      available: formatMoney(account.available(now), account.currency),
      isSuspended: account.suspendedAt !== null,
    }));
  }
}
