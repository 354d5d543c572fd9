import { addDays, countDays, daysBetween } from '../../format/dates';
import { fromUnits, sum, toUnits } from '../../format/decimal';

interface Plan {
  budget_total: string | null;
  budget_daily: string | null;
  starts_on: string;
  ends_on: string | null;
}

export interface Pace {
  /**
   * What spend is measured against: an even path to the total budget on the last day, or else,
   * with no last day, the daily budget or the total one.
   */
  against: 'pace' | 'daily' | 'total';
  points: { when: string; values: { spend: string | null; target: string } }[];
}

/** A chart shows at most this many days each way. */
const REACH_DAYS = 365;

const earliest = (...days: string[]): string => days.reduce((a, b) => (a < b ? a : b));
const latest = (...days: string[]): string => days.reduce((a, b) => (a > b ? a : b));

export function paceOf(plan: Plan, billedByDay: ReadonlyMap<string, string>, today: string): Pace {
  const { budget_total: total, budget_daily: daily, starts_on: start, ends_on: end } = plan;
  const against = total && end ? 'pace' : daily ? 'daily' : 'total';
  // The dates may have been changed since, so spend can lie outside them.
  const spendDays = [...billedByDay.keys()];
  const lastPlanned = against === 'pace' && end ? end : earliest(end ?? today, today);
  const to = earliest(
    latest(start, lastPlanned, ...spendDays),
    addDays(latest(start, today), REACH_DAYS),
  );
  const from = latest(earliest(start, ...spendDays), addDays(earliest(to, today), -REACH_DAYS));

  const targetOn = (day: string): string => {
    if (!total || !end) return daily ?? total ?? '0';
    const elapsedDays = Math.max(countDays(start, earliest(day, end)), 0);
    return fromUnits((toUnits(total) * BigInt(elapsedDays)) / BigInt(countDays(start, end)));
  };
  let soFar = sum([...billedByDay].filter(([day]) => day < from).map(([, billed]) => billed));
  const points = daysBetween(from, to).map((day) => {
    const billed = billedByDay.get(day) ?? '0';
    soFar = sum([soFar, billed]);
    const spend = against === 'daily' ? billed : soFar;
    return { when: day, values: { spend: day > today ? null : spend, target: targetOn(day) } };
  });
  return { against, points };
}
