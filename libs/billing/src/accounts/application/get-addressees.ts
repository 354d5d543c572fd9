import { Clock, formatMoney, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SellerStore } from '../../invoicing/application/seller.store';
import { AccountStore } from '../../ledger/application/account.store';
import { legalNameOf } from '../../ledger/domain/buyer';
import type { Addressee } from '../../mailing.port';
import { howToPayOf } from '../domain/how-to-pay';

export class GetAddressees extends Query<Addressee[]> {
  constructor(readonly input: { readonly advertiserIds: readonly Id[] }) {
    super();
  }
}

@QueryHandler(GetAddressees)
export class GetAddresseesHandler implements IQueryHandler<GetAddressees> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetAddressees): Promise<Addressee[]> {
    const found = await this.accounts.findWithBuyers(input.advertiserIds);
    const seller = await this.sellers.find();
    return found.map(({ account, buyer }) => ({
      advertiserId: account.id,
      name: legalNameOf(buyer),
      billingEmail: buyer.billingEmail,
      sellerName: seller?.legalName ?? null,
      sellerEmail: seller?.contact?.email ?? null,
      currency: account.currency,
      available: formatMoney(account.available(this.clock.now()), account.currency),
      fundsLevel: account.state.alertState.level,
      howToPay: howToPayOf({ account, buyer, seller }),
    }));
  }
}
