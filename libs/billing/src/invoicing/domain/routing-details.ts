import type { Buyer } from '../../ledger/domain/buyer';
import type { Contact, Invoice } from './invoice';
import { bankAccountOf, type Seller } from './seller';

/**
 * The invoice with what takes it to the buyer, and payments and questions back to the seller. A file
 * must reach the parties where they are now, so today's endpoints come first. The other details are
 * printed on an invoice, so today's only fill its gaps.
 */
export function withRoutingDetails(invoice: Invoice, seller: Seller, buyer: Buyer): Invoice {
  const contact = (part: keyof Contact): string | null =>
    invoice.seller.contact?.[part] ?? seller.contact?.[part] ?? null;
  return {
    ...invoice,
    seller: {
      ...invoice.seller,
      endpoint: seller.endpoint ?? invoice.seller.endpoint,
      contact: { name: contact('name'), email: contact('email'), phone: contact('phone') },
    },
    buyer: { ...invoice.buyer, endpoint: buyer.endpoint ?? invoice.buyer.endpoint },
    buyerReference: invoice.buyerReference ?? buyer.buyerReference,
    bankAccount: invoice.bankAccount ?? bankAccountOf(seller),
  };
}
