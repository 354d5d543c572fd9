import { DateTime } from 'luxon';

const UTC = { zone: 'utc', locale: 'en' };

/** A date such as "2026-03-01" is already the advertiser's, so no zone moves it. */
export function formatDate(date: string): string {
  return DateTime.fromISO(date, UTC).toFormat('d LLL yyyy');
}

export function formatShortDate(date: string): string {
  return DateTime.fromISO(date, UTC).toFormat('d LLL');
}

export function formatMonth(month: string): string {
  return DateTime.fromISO(month, UTC).toFormat('LLLL yyyy');
}

/** In the advertiser's zone; without one, in the reader's. */
export function formatInstant(instant: string, zone?: string): string {
  return DateTime.fromISO(instant, { zone, locale: 'en' }).toFormat('d LLL yyyy, HH:mm ZZZZ');
}

/** The first and last instant of a minute such as "2026-03-01T14:05" on the zone's clocks. */
export function minuteIn(zone: string, minute: string): { first: string; last: string } {
  const first = DateTime.fromISO(minute, { zone });
  return { first: first.toISO() ?? minute, last: first.endOf('minute').toISO() ?? minute };
}

export function today(zone?: string): string {
  return DateTime.local({ zone }).toFormat('yyyy-MM-dd');
}

export function lastOfMonth(dateOrMonth: string): string {
  return DateTime.fromISO(dateOrMonth, UTC).endOf('month').toFormat('yyyy-MM-dd');
}

export function firstOfMonth(date: string): string {
  return `${date.slice(0, 7)}-01`;
}

export function addDays(date: string, days: number): string {
  return DateTime.fromISO(date, UTC).plus({ days }).toFormat('yyyy-MM-dd');
}

/** Counts both ends. */
export function countDays(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;
}

export function daysBetween(from: string, to: string): string[] {
  return Array.from({ length: countDays(from, to) }, (_, index) => addDays(from, index));
}
