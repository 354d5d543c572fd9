import { ConflictError, type Day, type Id, type Money, type Month } from '@adtill/kernel';
import type { EventKind } from '../../charging/domain/ad-event';
import type { Address } from '../../ledger/domain/address';
import type { Endpoint } from '../../ledger/domain/endpoint';
import type { TaxCategory, TaxRate } from '../../ledger/domain/tax';
import type { Conversion } from './exchange-rate';

export type InvoiceKind = 'invoice' | 'credit_note';

export const INVOICE_STATUSES = ['open', 'overdue', 'paid', 'cancelled', 'uncollectible'] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

export interface Party {
  readonly legalName: string;
  readonly country: string;
  readonly taxId: string | null;
  readonly address: Address | null;
  readonly email: string | null;
  readonly endpoint: Endpoint | null;
  /** Only the seller has one. */
  readonly contact: Contact | null;
  /** Only the buyer has one. */
  readonly paymentReference: string | null;
}

/** Whom to ask about an invoice. */
export interface Contact {
  readonly name: string | null;
  readonly email: string | null;
  readonly phone: string | null;
}

export interface BankAccount {
  readonly iban: string;
  readonly bic: string | null;
}

/** Documents of one kind that are counted together, and how their numbers are written. */
export interface Series {
  /** Null for the series that never starts again, which is that of a format with no year. */
  readonly year: number | null;
  /** The format with its year filled in, such as INV-2027-{0000}. */
  readonly pattern: string;
}

export interface PlaceInSeries extends Series {
  readonly serial: number;
}

export interface InvoiceLine {
  readonly campaignId: Id | null;
  /** When its events occurred, which for late ones is before the invoice's own month. */
  readonly month: Month;
  readonly description: string;
  /** What was counted; null for a fee or a discount. */
  readonly unit: EventKind | null;
  readonly quantity: bigint;
  readonly purchaseOrder: string | null;
  /** Paid with promotional credit, and no part of `amount`. */
  readonly promo: Money;
  readonly amount: Money;
}

/** An invoice or, in the same positive amounts, a credit note. Once issued, it never changes. */
export interface Invoice {
  readonly id: Id;
  readonly kind: InvoiceKind;
  /** Another system issued it. Adtill has only what was due on it, and never counts or prints it. */
  readonly isOpening: boolean;
  /** The order of issue. Invoices and credit notes are counted separately, each without gaps. */
  readonly counter: number;
  readonly number: string;
  readonly place: PlaceInSeries;
  readonly advertiserId: Id;
  readonly month: Month;
  /** True for a month's first invoice. False for a single fee's, a reissued one and a credit note. */
  readonly closesMonth: boolean;
  readonly issuedOn: Day;
  readonly dueOn: Day;
  /** The end of `dueOn` in the advertiser's time zone. */
  readonly overdueAt: Date;
  readonly currency: string;
  readonly seller: Party;
  readonly buyer: Party;
  readonly buyerReference: string | null;
  readonly paymentInstructions: string | null;
  readonly bankAccount: BankAccount | null;
  readonly taxCategory: TaxCategory;
  readonly taxRate: TaxRate;
  readonly taxExemptionReason: string | null;
  readonly lines: readonly InvoiceLine[];
  readonly subtotal: Money;
  readonly tax: Money;
  readonly total: Money;
  /** Null if it is in the seller's currency, or no exchange rate was known. */
  readonly conversion: Conversion | null;
  /** One minor unit, where rounding the tax up would have left a prepaid advertiser owing. */
  readonly writtenOff: Money;
  /** What earlier payments did not cover. */
  readonly dueAtIssue: Money;
  readonly credits: Credited | null;
  readonly replaces: Replaced | null;
}

/** The invoice whose place a reissued one takes. */
export interface Replaced {
  readonly invoiceId: Id;
  readonly invoiceNumber: string;
  readonly invoiceIssuedOn: Day;
  /** The first of all the invoices that replaced one another. */
  readonly originalId: Id;
}

/** What a credit note is about. */
export interface Credited {
  readonly invoiceId: Id;
  readonly invoiceNumber: string;
  readonly invoiceIssuedOn: Day;
  readonly reason: string;
  /** Finance's own reference, or that of the reversal. */
  readonly reference: string;
  readonly reversalId: Id | null;
  /** If the note cancels its invoice for a reissue: the new invoice. */
  readonly replacementId: Id | null;
}

/** An invoice with what is due on it now. */
export interface StandingInvoice {
  readonly invoice: Invoice;
  readonly amountDue: Money;
  readonly status: InvoiceStatus;
  readonly replacedBy: Id | null;
}

export interface Due {
  readonly amount: Money;
  /** The invoice's status while nothing is due. */
  readonly settledAs: Exclude<InvoiceStatus, 'open' | 'overdue'>;
}

export function statusAt(now: Date, { overdueAt }: Invoice, due: Due): InvoiceStatus {
  if (due.amount === 0n) return due.settledAs;
  return now >= overdueAt ? 'overdue' : 'open';
}

export function originalIdOf({ id, replaces }: Pick<Invoice, 'id' | 'replaces'>): Id {
  return replaces?.originalId ?? id;
}

export function assertNotReplaced({ invoice, replacedBy }: StandingInvoice): void {
  if (replacedBy === null) return;
  throw new ConflictError(
    'invoice_replaced',
    `${invoice.number} was cancelled and reissued. Use the invoice that replaced it, ${replacedBy}`,
  );
}

/** `refusal` says what cannot be done with such an invoice, and what to do instead. */
export function assertOwn({ isOpening, number }: Invoice, refusal: string): void {
  if (!isOpening) return;
  throw new ConflictError(
    'opening_invoice',
    `${number} was issued by another system, so ${refusal}`,
  );
}
