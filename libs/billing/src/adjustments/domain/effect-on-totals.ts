import type { Figures } from '../../campaigns/domain/figures';

/** A figure falls or rises by one of the sums of the reversed events. */
export type Adjustment = readonly ['minus' | 'plus', 'units' | 'billed' | 'promo'];

/**
 * What a reversal does to each daily and item total that its events are in. The events still
 * happened, so their counts, their sales and what was absorbed stay. This is a table and not a
 * function so that the database can apply it: a reversal may change millions of item totals.
 */
export const EFFECT_ON_TOTALS = {
  units: ['minus', 'units'],
  billed: ['minus', 'billed'],
  promo: ['minus', 'promo'],
  reversed: ['plus', 'billed'],
} as const satisfies Partial<Record<keyof Figures, Adjustment>>;
