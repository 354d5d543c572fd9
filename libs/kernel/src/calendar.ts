import { LRUCache } from 'lru-cache';
import { DateTime, IANAZone } from 'luxon';
import { DAY_MS, MINUTE_MS } from './durations';
import { InvalidError } from './errors';

/** A date in an advertiser's time zone, as "2026-11-03". Days compare as strings. */
export type Day = string;

/** As "2026-11". */
export type Month = string;

const QUARTER_HOUR_MS = 15 * MINUTE_MS;

// An earlier year is a date that the sender never set, such as Go's 0001-01-01.
const FIRST_YEAR = 1900;
const ZERO = '0'.charCodeAt(0);
const DAY = /^\d{4}-\d\d-\d\d$/;
const INSTANT =
  /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,12})?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/i;
const BELOW_MILLISECOND = /(?<=\.\d{3})\d+/;

export function parseDay(value: unknown): Day {
  if (typeof value !== 'string' || !isDay(value))
    throw new InvalidError('must be a date, such as 2026-11-03');
  return value;
}

function isDay(text: string): boolean {
  return DAY.test(text) && startsWithRealDate(text);
}

/** RFC 3339 with an offset, kept to the millisecond. */
export function parseInstant(value: unknown): Date {
  if (typeof value !== 'string' || !INSTANT.test(value) || !startsWithRealDate(value)) {
    throw new InvalidError('must be a time with an offset, such as 2026-11-03T14:05:00Z');
  }
  // `Date` misreads a fraction of more than nine digits: .0123456789 becomes .123.
  return new Date(value.length > 30 ? value.replace(BELOW_MILLISECOND, '') : value);
}

/** `Date` would roll 30 February over into March. */
function startsWithRealDate(text: string): boolean {
  const year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
  const month = twoDigits(text, 5);
  const day = twoDigits(text, 8);
  if (year < FIRST_YEAR || month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || Date.UTC(year, month - 1, day) < Date.UTC(year, month, 1);
}

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;
}

export function parseTimeZone(value: string): string {
  if (!/^[a-z]/i.test(value) || !IANAZone.isValidZone(value)) {
    throw new InvalidError('must be an IANA time zone, such as Europe/Berlin');
  }
  // Only the letter case is mended: `Intl` would also turn Asia/Kolkata into Asia/Calcutta.
  const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: value }).resolvedOptions();
  return timeZone.toLowerCase() === value.toLowerCase() ? timeZone : value;
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Negative if `to` comes first. */
export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function monthOf(day: Day): Month {
  return day.slice(0, 7);
}

/** From `startMs` up to, but without, `endMs`. */
export interface Span {
  readonly startMs: number;
  readonly endMs: number;
}

export function parseMonth(value: unknown): Month {
  if (typeof value !== 'string' || !isDay(`${value}-01`))
    throw new InvalidError('must be a month, such as 2026-11');
  return value;
}

export function addMonths(month: Month, months: number): Month {
  const index = Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1 + months;
  return `${Math.floor(index / 12)}-${String((index % 12) + 1).padStart(2, '0')}`;
}

/** The day itself or, if it lies before `month`, that month's first. */
export function dayWithin(month: Month, day: Day): Day {
  return day < month ? `${month}-01` : day;
}

/** Fourteen hours ahead of UTC. Every day begins here first. */
export const EARLIEST_ZONE = 'Pacific/Kiritimati';

/** Twelve hours behind UTC. Every day ends here last. */
export const LATEST_ZONE = 'Etc/GMT+12';

/** Whether a day can have ended anywhere between two instants: offsets are whole quarter hours. */
export function mayPassMidnight(from: Date, to: Date): boolean {
  const quarterOf = (instant: Date): number => Math.floor(instant.getTime() / QUARTER_HOUR_MS);
  return quarterOf(from) !== quarterOf(to);
}

/** The days of one time zone. Asking the zone's rules is slow, so answers are remembered. */
export class Calendar {
  private static readonly byZone = new Map<string, Calendar>();
  private readonly dayOfQuarter = new LRUCache<number, Day>({ max: 4_000 });
  private readonly spans = new LRUCache<Day, Span>({ max: 2_000 });
  private last: { quarter: number; day: Day } | undefined;

  private constructor(private readonly zone: IANAZone) {}

  static of(timeZone: string): Calendar {
    let calendar = Calendar.byZone.get(timeZone);
    if (!calendar)
      Calendar.byZone.set(timeZone, (calendar = new Calendar(IANAZone.create(timeZone))));
    return calendar;
  }

  dayOf(instant: Date): Day {
    const ms = instant.getTime();
    // Every offset in use is a whole number of quarter hours, so midnight rarely falls inside one.
    const quarter = Math.floor(ms / QUARTER_HOUR_MS);
    if (quarter === this.last?.quarter) return this.last.day;
    const known = this.dayOfQuarter.get(quarter);
    if (known) return (this.last = { quarter, day: known }).day;
    const first = this.lookUpDay(quarter * QUARTER_HOUR_MS);
    if (first !== this.lookUpDay((quarter + 1) * QUARTER_HOUR_MS - 1)) return this.lookUpDay(ms);
    this.dayOfQuarter.set(quarter, first);
    return first;
  }

  /** The day's first instant, which is not 00:00 where the clocks skip midnight. */
  startOf(day: Day): Date {
    return DateTime.fromISO(day, { zone: this.zone }).toJSDate();
  }

  /** It is 23 or 25 hours long when the clocks change. */
  spanOf(day: Day): Span {
    let span = this.spans.get(day);
    if (!span) {
      const start = DateTime.fromISO(day, { zone: this.zone });
      span = { startMs: start.toMillis(), endMs: start.endOf('day').toMillis() + 1 };
      this.spans.set(day, span);
    }
    return span;
  }

  private lookUpDay(ms: number): Day {
    return new Date(ms + this.zone.offset(ms) * MINUTE_MS).toISOString().slice(0, 10);
  }
}

/** How far a sender's clock may run ahead. */
const CLOCK_SLACK_MS = 10 * 60_000;

/** Whether `instant` is later than `other` by more than two clocks can differ. */
export function isWellAfter(instant: Date, other: Date): boolean {
  return instant.getTime() - other.getTime() > CLOCK_SLACK_MS;
}
