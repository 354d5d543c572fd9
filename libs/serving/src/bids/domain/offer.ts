import type { Id, Money } from '@adtill/kernel';

/** One campaign's bid on an active item. Whether the campaign may run is billing's to say. */
export interface Offer {
  readonly advertiserId: Id;
  readonly campaignId: Id;
  /** Null for the campaign's rate. It can be above a rate that was lowered later. */
  readonly bid: Money | null;
  readonly landingUrl: string;
}

/** In place of an item's highest bid. */
export const NO_OFFER = -Infinity;

/** What campaigns' offers without a bid of their own stand for. */
export interface Rates {
  /** Changes whenever an answer of `rateOf` does. */
  readonly ratesVersion: number;
  rateOf(campaignId: Id): Money | null;
}
