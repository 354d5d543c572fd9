import type { Money } from '@adtill/kernel';

/** What a campaign's events add up to. Reversed events are only in the last three figures. */
export interface Figures {
  impressions: number;
  clicks: number;
  conversions: number;
  /** The quantity of the events that were billed. */
  units: number;
  billed: Money;
  promo: Money;
  sales: Money;
  absorbed: Money;
  /** What reversed events had been billed, and their quantity. */
  reversed: Money;
  reversedEvents: number;
}
