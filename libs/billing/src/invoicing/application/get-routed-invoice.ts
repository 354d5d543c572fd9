import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import type { Invoice } from '../domain/invoice';
import { withRoutingDetails } from '../domain/routing-details';
import { requireSeller } from '../domain/seller';
import { SellerStore } from './seller.store';

/** A copy of an invoice or credit note, as it would be sent today. */
export class GetRoutedInvoice extends Query<Invoice> {
  constructor(readonly input: { readonly invoice: Invoice }) {
    super();
  }
}

@QueryHandler(GetRoutedInvoice)
export class GetRoutedInvoiceHandler implements IQueryHandler<GetRoutedInvoice> {
  constructor(
    private readonly sellers: SellerStore,
    private readonly accounts: AccountStore,
  ) {}

  async execute({ input: { invoice } }: GetRoutedInvoice): Promise<Invoice> {
    const seller = requireSeller(await this.sellers.find());
    return withRoutingDetails(invoice, seller, await this.accounts.getBuyer(invoice.advertiserId));
  }
}
