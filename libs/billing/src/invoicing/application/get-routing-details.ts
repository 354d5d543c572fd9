import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import type { Invoice, Party } from '../domain/invoice';
import { requireSeller } from '../domain/seller';
import { SellerStore } from './seller.store';

/** What takes an e-invoice to the buyer, and its payment and questions back to the seller. */
export interface RoutingDetails extends Pick<Invoice, 'buyerReference' | 'bankAccount'> {
  readonly sellerEndpoint: Party['endpoint'];
  readonly buyerEndpoint: Party['endpoint'];
  readonly contact: Party['contact'];
}

export class GetRoutingDetails extends Query<RoutingDetails> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@QueryHandler(GetRoutingDetails)
export class GetRoutingDetailsHandler implements IQueryHandler<GetRoutingDetails> {
  constructor(
    private readonly sellers: SellerStore,
    private readonly accounts: AccountStore,
  ) {}

  async execute({ input }: GetRoutingDetails): Promise<RoutingDetails> {
    const seller = requireSeller(await this.sellers.find());
    const buyer = await this.accounts.getBuyer(input.advertiserId);
    return {
      sellerEndpoint: seller.endpoint,
      contact: seller.contact,
      bankAccount: seller.bankAccount,
      buyerEndpoint: buyer.endpoint,
      buyerReference: buyer.buyerReference,
    };
  }
}
