import type { Calendar, Money, Span } from '@adtill/kernel';
import type { Campaign } from '../../../billing/src/campaigns/domain/campaign';

/** Spend may run this far ahead, so that a quiet last hour does not leave budget unspent. */
const LEAD_SHARE = 0.02;
const MAX_LEAD_MS = 3 * 3_600_000;

/**
 * Whether an evenly paced campaign has spent more than is due by now. What is due depends on the
 * clock alone, so a campaign that fell behind runs freely until it has caught up.
 */
export function isAheadOfPace(campaign: Campaign, calendar: Calendar, now: Date): boolean {
  const { pacing, budgetDaily, budgetTotal, startsOn, endsOn } = campaign.terms;
  if (pacing !== 'even') return false;
  if (budgetDaily !== null) {
    const today = calendar.dayOf(now);
    if (campaign.spendOn(today) > dueBy(now, budgetDaily, calendar.spanOf(today))) return true;
  }
  if (budgetTotal === null || endsOn === null) return false;
  const flight = {
    startMs: calendar.spanOf(startsOn).startMs,
    endMs: calendar.spanOf(endsOn).endMs,
  };
  return campaign.spendTotal > dueBy(now, budgetTotal, flight);
}

function dueBy(now: Date, budget: Money, span: Span): Money {
  const lengthMs = span.endMs - span.startMs;
  const leadMs = Math.min(Math.round(lengthMs * LEAD_SHARE), MAX_LEAD_MS);
  return (budget * BigInt(now.getTime() - span.startMs + leadMs)) / BigInt(lengthMs);
}
