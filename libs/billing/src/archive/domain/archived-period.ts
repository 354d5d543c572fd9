import {
  addDays,
  addMonths,
  Calendar,
  ConflictError,
  InvalidError,
  monthOf,
  parseMonth,
  type Month,
} from '@adtill/kernel';

/** A slip in the year would otherwise archive every closed month. */
export function parseEndedMonth(text: string, now: Date): Month {
  const month = parseMonth(text);
  // East of UTC, a month ends earlier.
  const present = monthOf(addDays(Calendar.of('UTC').dayOf(now), 1));
  if (month >= present) throw new InvalidError('must be a month that has ended');
  return month;
}

export function periodArchived(lastMonth: Month): ConflictError {
  return new ConflictError(
    'archived',
    `This campaign’s events through ${lastMonth} have been archived to files; ask from ${addMonths(lastMonth, 1)}-01 on`,
  );
}
