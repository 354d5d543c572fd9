import { addDays, Calendar, InvalidError, LATEST_ZONE, parseDay, type Day } from '@adtill/kernel';

/** A day that has ended everywhere, so that no advertiser's today is ever locked. */
export function parseLockedThrough(value: string, now: Date): Day {
  const day = parseDay(value);
  const latest = addDays(Calendar.of(LATEST_ZONE).dayOf(now), -1);
  if (day > latest)
    throw new InvalidError(`must have ended in every time zone, so be ${latest} at the latest`);
  return day;
}

export function firstOpenDay(day: Day, lockedThrough: Day | null): Day {
  return lockedThrough !== null && day <= lockedThrough ? addDays(lockedThrough, 1) : day;
}
