import type { Figures } from '../../campaigns/domain/figures';

/** What the reversed events add up to. `quantity` counts them all, billed or not. */
export type ReversedSum =
  'impressions' | 'clicks' | 'conversions' | 'quantity' | 'units' | 'billed' | 'promo' | 'sales';

/** A figure falls or rises by one of those sums. */
type Adjustment = readonly ['minus' | 'plus', ReversedSum];

/**
 * What a reversal does to each daily and item total that its events are in. What was absorbed
 * stays, because those ads were still delivered for nothing. This is a table and not a function so
 * that the database can apply it: a reversal may change millions of item totals.
 */
export const EFFECT_ON_TOTALS = {
  impressions: ['minus', 'impressions'],
  clicks: ['minus', 'clicks'],
  conversions: ['minus', 'conversions'],
  units: ['minus', 'units'],
  billed: ['minus', 'billed'],
  promo: ['minus', 'promo'],
  sales: ['minus', 'sales'],
  reversed: ['plus', 'billed'],
  reversedEvents: ['plus', 'quantity'],
} as const satisfies Record<Exclude<keyof Figures, 'absorbed'>, Adjustment>;
