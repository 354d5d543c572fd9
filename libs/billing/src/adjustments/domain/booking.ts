import { sum, type Money } from '@adtill/kernel';
import type { Crediting } from '../../invoicing/domain/credit-note';
import { sumReversed } from './reversal';
import type { ReversedUsage } from './reversed-usage';
import type { TotalChange } from './total-change';

/** Up to these, a booking is worked out quickly enough to do so while the account is locked. */
const NARROW = { dailyTotals: 500, billingMonths: 3 };

/** How reversed events are given back, each in the form in which it was paid. */
export interface Credits {
  readonly reversed: readonly ReversedUsage[];
  /** One for each invoice that has their cash. One without lines needs no credit note. */
  readonly creditings: readonly Crediting[];
  /** Those whose cash no invoice has yet. */
  readonly uninvoiced: readonly ReversedUsage[];
}

/** All that booking a reversal writes. */
export interface Booking extends Credits {
  readonly changes: readonly TotalChange[];
}

export function isNarrow(changes: readonly TotalChange[]): boolean {
  const months = new Set(changes.map(({ billingMonth }) => billingMonth));
  return changes.length <= NARROW.dailyTotals && months.size <= NARROW.billingMonths;
}

export function needsNote({ credit }: Crediting): boolean {
  return credit.lines.length > 0;
}

export function returnedBy({ reversed, creditings, uninvoiced }: Credits): Money {
  const credited = sum(creditings, ({ credit }) => sum(credit.lines, ({ amount }) => amount));
  return sumReversed(reversed).promo + sum(uninvoiced, ({ cash }) => cash) + credited;
}
