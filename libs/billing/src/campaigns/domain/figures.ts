import type { Money } from '@adtill/kernel';

/** What a campaign's events add up to. */
export interface Figures {
  impressions: number;
  clicks: number;
  conversions: number;
  /** The quantity of the events that were billed. `units`, `billed` and `promo` are net of reversals. */
  units: number;
  billed: Money;
  promo: Money;
  reversed: Money;
  absorbed: Money;
  sales: Money;
}
