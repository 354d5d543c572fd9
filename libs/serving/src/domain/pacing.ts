import { HOUR_MS, type Money, type Span } from '@adtill/kernel';
import type { Campaign } from './campaign';

/** Spend may run this far ahead, so that a quiet last hour does not leave budget unspent. */
const LEAD_SHARE = 0.02;
const MAX_LEAD_MS = 3 * HOUR_MS;

interface BudgetSpan extends Span {
  readonly budget: Money;
}

/**
 * Whether an evenly paced campaign has spent more than is due by now. What is due depends on the
 * clock alone, so a campaign that fell behind runs freely until it has caught up.
 */
export function isAheadOfPace(campaign: Campaign): boolean {
  const { pacing, calendar, at, budgetDaily, spendToday, spendTotal } = campaign;
  if (pacing !== 'even') return false;
  if (budgetDaily !== null) {
    const today = { budget: budgetDaily, ...calendar.spanOf(calendar.dayOf(at)) };
    if (spendToday > allowedBy(at, today)) return true;
  }
  const flight = flightOf(campaign);
  return flight !== null && spendTotal > allowedBy(at, flight);
}

/** The total budget over the campaign's dates; null unless it has both that and a last day. */
export function flightOf({ budgetTotal, startsOn, endsOn, calendar }: Campaign): BudgetSpan | null {
  if (budgetTotal === null || endsOn === null) return null;
  const { startMs } = calendar.spanOf(startsOn);
  return { budget: budgetTotal, startMs, endMs: calendar.spanOf(endsOn).endMs };
}

/** The straight line from nothing at the span's start to the whole budget at its end. */
export function dueBy(instantMs: number, { budget, startMs, endMs }: BudgetSpan): Money {
  return (budget * BigInt(instantMs - startMs)) / BigInt(endMs - startMs);
}

function allowedBy(now: Date, span: BudgetSpan): Money {
  const leadMs = Math.min(Math.round((span.endMs - span.startMs) * LEAD_SHARE), MAX_LEAD_MS);
  return dueBy(now.getTime() + leadMs, span);
}
