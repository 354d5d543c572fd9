import { Clock, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SellerStore } from '../../invoicing/application/seller.store';
import { AccountStore } from '../../ledger/application/account.store';
import { AccountDetailsReader, type AccountDetails } from './account-details-reader';

export class GetAccount extends Query<AccountDetails> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@QueryHandler(GetAccount)
export class GetAccountHandler implements IQueryHandler<GetAccount> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly details: AccountDetailsReader,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetAccount): Promise<AccountDetails> {
    const account = await this.accounts.get(input.advertiserId);
    const buyer = await this.accounts.getBuyer(account.id);
    const seller = await this.sellers.find();
    return this.details.read({ account, buyer, seller }, this.clock.now());
  }
}
