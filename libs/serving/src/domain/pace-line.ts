import {
  addDays,
  atLeastZero,
  daysBetween,
  least,
  roundDown,
  type Day,
  type Money,
  type Period,
} from '@adtill/kernel';
import type { Campaign } from './campaign';
import { dueBy, flightOf } from './pacing';

export const PACE_MEASURES = ['pace', 'daily', 'total'] as const;

/** A line has at most this many days before today, and as many after. */
const REACH_DAYS = 365;

/** What a campaign's spend is measured against, day by day. */
export interface PaceLine {
  readonly against: (typeof PACE_MEASURES)[number];
  readonly currency: string;
  readonly today: Day;
  readonly points: readonly { readonly day: Day; readonly target: Money }[];
}

const earliest = (a: Day, b: Day | null): Day => (b !== null && b < a ? b : a);
const latest = (a: Day, b: Day | null): Day => (b !== null && b > a ? b : a);

/** Covers the campaign's days and those of `also`, since spend can lie outside dates that were changed. */
export function paceLineOf(campaign: Campaign, also: Period): PaceLine {
  const { calendar, currency, budgetDaily, budgetTotal, startsOn, endsOn } = campaign;
  const today = calendar.dayOf(campaign.at);
  const flight = flightOf(campaign);
  const lastPlanned = flight ? endsOn : earliest(today, endsOn);
  const last = latest(latest(startsOn, lastPlanned), also.to);
  const first = latest(earliest(startsOn, also.from), addDays(earliest(today, last), -REACH_DAYS));
  const daysBehind = Math.max(daysBetween(first, today), 0);
  const length = 1 + Math.min(daysBetween(first, last), daysBehind + REACH_DAYS);
  const targetOn = (day: Day): Money => {
    if (!flight) return budgetDaily ?? budgetTotal ?? 0n;
    const due = dueBy(calendar.spanOf(day).endMs, flight);
    return roundDown(least(atLeastZero(due), flight.budget), currency);
  };
  const days = Array.from({ length }, (_, index) => addDays(first, index));
  return {
    against: flight ? 'pace' : budgetDaily === null ? 'total' : 'daily',
    currency,
    today,
    points: days.map((day) => ({ day, target: targetOn(day) })),
  };
}
