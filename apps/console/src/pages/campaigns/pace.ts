import type { Schemas } from '../../api/client';
import { sum } from '../../format/decimal';

export type PaceLine = Schemas['PaceLineResponse'];

/** Puts spend beside each target: the day's own for a daily budget, and otherwise all so far. */
export function withSpend(
  { against, today, points }: PaceLine,
  billedByDay: ReadonlyMap<string, string>,
): { when: string; values: { spend: string | null; target: string } }[] {
  const first = points[0]?.day ?? today;
  let soFar = sum([...billedByDay].filter(([day]) => day < first).map(([, billed]) => billed));
  return points.map(({ day, target }) => {
    const billed = billedByDay.get(day) ?? '0';
    soFar = sum([soFar, billed]);
    const spend = against === 'daily' ? billed : soFar;
    return { when: day, values: { spend: day > today ? null : spend, target } };
  });
}
