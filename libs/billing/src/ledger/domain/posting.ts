import type { Actor, Day, Id, Money } from '@adtill/kernel';

export const POSTING_KINDS = [
  'payment',
  'void',
  'refund',
  'card_refund',
  'card_refund_failed',
  'dispute',
  'dispute_won',
  'charge',
  'fee',
  'fee_void',
  'reversal',
  'tax',
  'write_off',
  'credit_note',
  'reissue',
  'bad_debt',
  'bank_fee',
  'recovery',
  'write_back',
  'promo_credit',
  'promo_expiry',
  'promo_void',
  'opening_funds',
  'opening_funds_void',
  'opening_invoice',
  'opening_invoice_void',
] as const;
export type PostingKind = (typeof POSTING_KINDS)[number];

/**
 * `receivable` is what the advertiser owes; the others are the operator's side. Promotional credit
 * moves between two accounts of its own, and so never touches revenue. Nor does what was brought
 * over from earlier books, which goes against `opening`.
 */
export const LEDGER_ACCOUNTS = [
  'receivable',
  'bank',
  'revenue',
  'discounts',
  'rounding',
  'tax',
  'promo_credit',
  'promo_offset',
  'bad_debts',
  'bank_fees',
  'card_clearing',
  'netting_clearing',
  'opening',
] as const;
export type LedgerAccount = (typeof LEDGER_ACCOUNTS)[number];

/** Debits are positive and credits negative, so a posting's entries add up to zero. */
export type Entries = Readonly<Partial<Record<LedgerAccount, Money>>>;

/** Who makes a change, and when. */
export interface PostingContext {
  readonly actor: Actor;
  readonly now: Date;
}

export interface PostingDraft {
  readonly kind: PostingKind;
  readonly entries: Entries;
  readonly countsOn: Day;
  readonly reference: string;
  readonly campaignId?: Id | null;
}

export interface Posting extends Required<PostingDraft> {
  readonly advertiserId: Id;
  /** Counts from 1 within the advertiser, without gaps. */
  readonly number: number;
  /** The day that it would have counted for, had the books been open. */
  readonly deferredFrom: Day | null;
  readonly balanceAfter: Money;
  readonly actor: Actor;
  readonly postedAt: Date;
}
