import type { Id, Money } from '@adtill/kernel';

/** One campaign's bid on an active item. Whether the campaign may run is billing's to say. */
export interface Offer {
  /** Of its item, among those that were looked up. */
  readonly itemPlace: number;
  readonly advertiserId: Id;
  readonly campaignId: Id;
  /** A small number, for look-ups by array. When the index is loaded anew it may go to another campaign. */
  readonly campaignNumber: number;
  /** Null for the campaign's rate. It can be above a rate that was lowered later. */
  readonly bid: Money | null;
  readonly landingUrl: string;
}
