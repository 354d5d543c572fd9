import { Clock, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Account } from '../domain/account';
import type { Buyer } from '../domain/buyer';
import { AccountStore } from './account.store';

export interface AccountDetails {
  readonly account: Account;
  readonly buyer: Buyer;
  /** Promotional credit expires, so funds are those of a moment. */
  readonly asOf: Date;
}

export class GetAccount extends Query<AccountDetails> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@QueryHandler(GetAccount)
export class GetAccountHandler implements IQueryHandler<GetAccount> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetAccount): Promise<AccountDetails> {
    const account = await this.accounts.get(input.advertiserId);
    return { account, buyer: await this.accounts.getBuyer(account.id), asOf: this.clock.now() };
  }
}
