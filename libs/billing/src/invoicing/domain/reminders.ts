import { HOUR_MS, InvalidError } from '@adtill/kernel';
import type { Invoice } from './invoice';

export const MAX_REMINDERS = 10;
const MAX_DAYS = 365;
/** In the advertiser's time zone, give or take a change of the clocks. */
const HOUR_OF_DAY = 9;

/** Days after the due date, in rising order. */
export function parseReminderDays(given: readonly unknown[]): number[] {
  const days = given.filter(isReminderDay);
  if (days.length < given.length)
    throw new InvalidError(`must hold whole numbers from 1 to ${MAX_DAYS}`);
  if (new Set(days).size < days.length) throw new InvalidError('must not name a day twice');
  return days.toSorted((a, b) => a - b);
}

export function reminderTimeOf({ overdueAt }: Invoice, days: number): Date {
  return new Date(overdueAt.getTime() + delayMsOf(days));
}

/** When an invoice must have become overdue for its reminder to fall on `instant`. */
export function overdueTimeFor(instant: Date, days: number): Date {
  return new Date(instant.getTime() - delayMsOf(days));
}

/** An invoice becomes overdue as the first day after its due date begins. */
function delayMsOf(days: number): number {
  return ((days - 1) * 24 + HOUR_OF_DAY) * HOUR_MS;
}

function isReminderDay(day: unknown): day is number {
  return typeof day === 'number' && Number.isInteger(day) && day >= 1 && day <= MAX_DAYS;
}
