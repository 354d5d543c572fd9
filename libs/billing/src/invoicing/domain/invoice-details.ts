import { optional, required, type Money, type Month } from '@adtill/kernel';
import { legalNameOf, type Buyer } from '../../ledger/domain/buyer';
import { taxOn } from '../../ledger/domain/tax';
import { choiceFor } from '../../ledger/domain/tax-schedule';
import { conversionOf, type Quote } from './exchange-rate';
import type { Invoice, Party } from './invoice';
import { assertDetailsComplete, type InvoicingFacts } from './missing-details';
import { bankAccountOf, type Seller } from './seller';
import { taxTreatmentOf, type TaxTreatment } from './tax-treatment';

/** Who writes to whom, and how to pay. */
export type Letterhead = Pick<
  Invoice,
  'seller' | 'buyer' | 'buyerReference' | 'paymentInstructions' | 'bankAccount'
>;

type Heading = TaxTreatment & Letterhead & Pick<Invoice, 'currency'>;

/** What an invoice for one month would say today, whatever its lines. */
export interface InvoiceDetails {
  readonly heading: Heading;
  readonly paymentTermsDays: number;
  /** Null if the invoice is in the seller's currency, or no rate is known. */
  readonly quote: Quote | null;
}

/** Refuses with `details_missing` if the invoice could not be right. */
export function invoiceDetailsOf(facts: InvoicingFacts, month: Month): InvoiceDetails {
  assertDetailsComplete(facts, [month]);
  const { account, buyer, seller, exchangeRates } = facts;
  const treatment = taxTreatmentOf(choiceFor(account.state, month), buyer, seller);
  return {
    heading: {
      ...required(treatment, 'a tax treatment'),
      currency: account.currency,
      ...letterheadOf(seller, buyer),
    },
    paymentTermsDays: buyer.paymentTermsDays,
    quote: optional(exchangeRates.get(month), ({ rate }) => ({ currency: seller.currency, rate })),
  };
}

/** The fields of an invoice that follow from its details and its subtotal. */
export function detailedAmounts(
  { heading, quote }: InvoiceDetails,
  subtotal: Money,
): Heading & Pick<Invoice, 'subtotal' | 'tax' | 'total' | 'conversion'> {
  const tax = taxOn(subtotal, heading.taxRate, heading.currency);
  const conversion = quote && conversionOf({ subtotal, tax }, quote);
  return { ...heading, subtotal, tax, total: subtotal + tax, conversion };
}

export function letterheadOf(seller: Seller, buyer: Buyer): Letterhead {
  return {
    seller: sellerParty(seller),
    buyer: buyerParty(buyer),
    buyerReference: buyer.buyerReference,
    paymentInstructions: seller.paymentInstructions,
    bankAccount: bankAccountOf(seller),
  };
}

function sellerParty({ legalName, country, taxId, address, endpoint, contact }: Seller): Party {
  return {
    legalName,
    country,
    taxId,
    address,
    email: null,
    endpoint,
    contact,
    paymentReference: null,
  };
}

function buyerParty(buyer: Buyer): Party {
  const { country, taxId, address, billingEmail: email, endpoint, paymentReference } = buyer;
  const legalName = legalNameOf(buyer);
  return { legalName, country, taxId, address, email, endpoint, contact: null, paymentReference };
}
