import type { Id } from '@adtill/kernel';

/** Stripe keeps the objects of its test mode apart from real ones. A key sees only one of the two. */
export type Mode = 'live' | 'test';

/** Stripe's ids for a card that may be charged again. Its number never reaches Adtill. */
export interface CardToken {
  readonly customerId: string;
  readonly paymentMethodId: string;
}

export interface CardDetails {
  /** Such as "Visa 4242". */
  readonly label: string;
  /** The last month in which it is valid. */
  readonly expires: string;
}

/** An advertiser has one at most. */
export interface SavedCard extends CardToken, CardDetails {
  readonly advertiserId: Id;
  readonly mode: Mode;
  readonly savedAt: Date;
}
