import { eventsOf, type Day, type Id, type ImportRun, type Month } from '@adtill/kernel';

// Amounts are decimal strings. Subscribers and webhooks rely on these fields: add, but never remove.
const define = eventsOf('billing');

type Address = {
  street: string;
  street2: string | null;
  city: string;
  postal_code: string | null;
  region: string | null;
};
type Endpoint = { scheme: string; id: string };

export type TaxSettings = {
  tax_rate: string;
  tax_category: 'standard' | 'reverse_charge' | 'exempt' | 'outside_scope';
  tax_exemption_reason: string | null;
  tax_chosen: boolean;
};
export type AccountSettings = TaxSettings & {
  credit_limit: string;
  low_funds_threshold: string | null;
  tax_rate_from: Month | null;
  legal_name: string;
  tax_id: string | null;
  address: Address | null;
  billing_email: string | null;
  buyer_reference: string | null;
  endpoint: Endpoint | null;
  payment_terms_days: number;
  earlier_tax: (TaxSettings & { through: Month })[];
};
export const AccountChanged = define<AccountSettings, AccountSettings>('account.changed');

type Closing = { closed_through: Month | null };
export const MonthClosed = define<Closing, Closing>('account.month_closed');

type Lock = { locked_through: Day | null };
export const BooksLocked = define<Lock, Lock>('books.locked');

type FundsAlert = { available: string; threshold: string; currency: string };
export const FundsLow = define<null, FundsAlert>('funds.low');
export const FundsSpent = define<null, FundsAlert>('funds.spent');

type BudgetAlert = {
  name: string;
  external_id: string | null;
  period: 'daily' | 'total';
  day: Day | null;
  budget: string | null;
  spend: string;
  currency: string;
};
export const BudgetLow = define<null, BudgetAlert>('campaign.budget_low');
export const BudgetSpent = define<null, BudgetAlert>('campaign.budget_spent');

type Movement = {
  amount: string;
  currency: string;
  reference: string;
  date: Day;
  note: string | null;
  invoice_id: Id | null;
  campaign_id: Id | null;
  expires_on: Day | null;
  replaces: Id | null;
  /** Null for a fee, promotional credit or opening item. */
  channel: 'bank' | 'card' | 'netting' | null;
  balance_after: string;
};
export const PaymentReceived = define<null, Movement>('payment.received');
export const PaymentVoided = define<null, Movement>('payment.voided');
export const RefundPaid = define<null, Movement>('refund.paid');
export const CardRefunded = define<null, Movement>('payment.refunded');
export const CardRefundFailed = define<null, Movement>('payment.refund_failed');
export const PaymentDisputed = define<null, Movement>('payment.disputed');
export const DisputeWon = define<null, Movement>('payment.dispute_won');
export const FeeCharged = define<null, Movement>('fee.charged');
export const FeeVoided = define<null, Movement>('fee.voided');
export const PromoCreditGranted = define<null, Movement>('promo_credit.granted');
export const PromoCreditVoided = define<null, Movement>('promo_credit.voided');
/** An invoice has its number as `reference`, and a prepaid balance has no `invoice_id`. */
export const OpeningItemEntered = define<null, Movement>('opening_item.entered');
export const OpeningItemVoided = define<null, Movement>('opening_item.voided');

type Grant = { reference: string; remaining: string; expires_on: Day | null; currency: string };
export const PromoCreditExpired = define<Grant, null>('promo_credit.expired');

type Reversal = {
  amount: string;
  promo: string;
  returned: string;
  currency: string;
  reference: string;
  reason: string;
  event_count: number;
  credit_note_ids: Id[];
};
export const ReversalMade = define<null, Reversal>('reversal.made');

export type DocumentFacts = {
  number: string;
  month: Month;
  issued_on: Day;
  currency: string;
  subtotal: string;
  tax: string;
  total: string;
};
export type InvoiceFacts = DocumentFacts & { due_on: Day; amount_due: string };
type CreditNote = DocumentFacts & { invoice_id: Id; invoice_number: string; reason: string };
export const InvoiceIssued = define<null, InvoiceFacts>('invoice.issued');
export const InvoiceOverdue = define<null, InvoiceFacts>('invoice.overdue');
type Reminder = InvoiceFacts & { days_overdue: number; remind_at: string };
export const ReminderDue = define<null, Reminder>('invoice.reminder_due');
export const CreditNoteIssued = define<null, CreditNote>('credit_note.issued');

type Reissue = {
  replaced_by: Id;
  replaced_by_number: string;
  credit_note_id: Id;
  reference: string;
  reason: string;
};
export const InvoiceReissued = define<null, Reissue>('invoice.reissued');

export type WriteOffFacts = {
  write_off_id: Id;
  kind: 'bad_debt' | 'bank_fee';
  amount: string;
  currency: string;
  date: Day;
  reference: string;
};
export const InvoiceWrittenOff = define<null, WriteOffFacts & { reason: string }>(
  'invoice.written_off',
);
export const InvoiceWrittenBack = define<
  null,
  WriteOffFacts & {
    cause: 'payment' | 'payment_void' | 'credit_note' | 'void';
    reason: string | null;
  }
>('invoice.written_back');

type Seller = {
  legal_name: string;
  country: string;
  tax_id: string | null;
  address: Address;
  tax_rate: string | null;
  currency: string;
  payment_instructions: string | null;
  iban: string | null;
  bic: string | null;
  contact: { name: string | null; email: string | null; phone: string | null } | null;
  endpoint: Endpoint | null;
  invoice_prefix: string;
  invoice_number_format: string | null;
  first_invoice_number: number;
  reminder_days: number[];
  books_start_on: Day | null;
};
export const SellerChanged = define<Seller | null, Seller>('seller.changed');

type ExchangeRate = { month: Month; currency: string; seller_currency: string; rate: string };
export const ExchangeRateSet = define<ExchangeRate | null, ExchangeRate>('exchange_rate.set');

type ArchiveRequest = { through: Month; folder: string };
export const ArchiveStarted = define<null, ArchiveRequest>('archive.started');
export const ArchiveEnded = define<
  null,
  ArchiveRequest & { files: number; event_count: number; complete: boolean }
>('archive.ended');

export const EventsImported = define<null, ImportRun>('import.run');
