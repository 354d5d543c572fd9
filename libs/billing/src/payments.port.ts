import type { Day, Id } from '@adtill/kernel';

// What `BillingPort` takes from and gives to whoever brings money in. Amounts are decimal strings.

export type PaymentChannel = 'bank' | 'card' | 'netting';

export interface IncomingPayment {
  readonly advertiserId: Id;
  readonly channel: PaymentChannel;
  readonly amount: string;
  readonly currency: string;
  /** Counts once within the advertiser. Up to 128 characters. */
  readonly reference: string;
  /** Null means today, in the advertiser's time zone. */
  readonly receivedOn: Day | null;
  /** In any state. One that is not this advertiser's is ignored. */
  readonly invoiceId: Id | null;
  /** For people to read, such as "Visa 4242". Up to 200 characters. */
  readonly method: string | null;
}

export interface PaymentVoid {
  readonly advertiserId: Id;
  /** The payment's. */
  readonly id: Id;
  readonly reason: string;
}

/** Money that went back to a card, or that came back from it again. */
export interface CardAdjustment {
  readonly advertiserId: Id;
  readonly kind: 'card_refund' | 'card_refund_failed' | 'dispute' | 'dispute_won';
  /** The reference under which the card payment was booked. */
  readonly paymentReference: string;
  /** The refund's or dispute's own. A failed refund or won dispute has that of what it undoes. */
  readonly reference: string;
  /** Above zero. A failed refund or won dispute gives back no more than was taken. */
  readonly amount: string;
  readonly currency: string;
  /** Null means today, in the advertiser's time zone. */
  readonly date: Day | null;
  readonly reason: string | null;
}

/**
 * A refusal's `code` is `not_found` (the advertiser), `currency_mismatch`, `reference_conflict` or
 * `invalid`. For an adjustment it may also be `unknown_payment` or `nothing_to_restore`.
 */
export type BookingResult =
  | { readonly status: 'booked' | 'repeat'; readonly id: Id }
  | { readonly status: 'refused'; readonly code: string; readonly detail: string };

export interface AccountFacts {
  readonly advertiserId: Id;
  readonly name: string;
  readonly currency: string;
  readonly timeZone: string;
  /** Below zero, the advertiser owes. */
  readonly balance: string;
  /** How much more can be billed, before tax. It may have fractions of a minor unit. */
  readonly available: string;
  readonly isSuspended: boolean;
}

export interface InvoiceDue {
  readonly invoiceId: Id;
  readonly advertiserId: Id;
  readonly number: string;
  readonly currency: string;
  readonly total: string;
  readonly amountDue: string;
  readonly dueOn: Day;
  readonly status: 'open' | 'overdue' | 'paid' | 'cancelled' | 'uncollectible';
  /** The invoice that was issued in its place. A payment that names either settles that one. */
  readonly replacedBy: Id | null;
  /** Another system issued it, and may have had its payment too. */
  readonly isOpening: boolean;
}

/** What a word may name. It can be several things, and then has a match for each. */
export interface WordMatch {
  /** As it was asked. */
  readonly word: string;
  readonly advertiserId: Id;
  readonly currency: string;
  /** Null if the word is the advertiser's payment reference. */
  readonly invoice: InvoiceDue | null;
}

export interface PaymentFilter {
  /** Both days count. */
  readonly from: Day;
  readonly to: Day;
  readonly channel: PaymentChannel | null;
  /** By default, all. */
  readonly advertiserIds?: readonly Id[];
  readonly after: Id | null;
  readonly limit: number;
}

export interface RecordedPayment {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly channel: PaymentChannel;
  readonly amount: string;
  readonly currency: string;
  readonly reference: string;
  readonly receivedOn: Day;
  readonly invoiceId: Id | null;
  readonly isVoided: boolean;
}

/** A card payment, or an adjustment of one, as it was booked. */
export interface CardMovement {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly kind: 'payment' | CardAdjustment['kind'];
  readonly reference: string;
  /** A payment's is its own. */
  readonly paymentReference: string;
  readonly amount: string;
  readonly currency: string;
}

export interface RefundAndWriteOffCounts {
  readonly advertiserId: Id;
  /** Those that finance has recorded. Card adjustments are not among them. */
  readonly refunds: number;
  readonly writeOffs: number;
}
