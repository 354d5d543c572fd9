import { InvalidError } from '@adtill/kernel';
import { DateTime, Info } from 'luxon';

export interface WrittenTime {
  /** What the clock on the wall showed, counted as if it were UTC. */
  readonly wallMs: number;
  /** Null where the text does not say. */
  readonly offsetMinutes: number | null;
}

/** Gives null for text that does not fit, or that names no real date. */
export type TimeFormat = (text: string) => WrittenTime | null;

const OFFSET = '(?<offset>Z|[+-]\\d\\d?(?::?[0-5]\\d)?)';

/** Luxon takes tens of microseconds for a time, so formats made of these tokens go around it. */
const QUICK_TOKENS: Partial<Record<string, string>> = {
  yyyy: '(?<year>\\d{4})',
  MM: '(?<month>\\d\\d)',
  M: '(?<month>\\d\\d?)',
  dd: '(?<day>\\d\\d)',
  d: '(?<day>\\d\\d?)',
  HH: '(?<hour>\\d\\d)',
  H: '(?<hour>\\d\\d?)',
  hh: '(?<hour>0[1-9]|1[0-2])',
  h: '(?<hour>1[0-2]|0?[1-9])',
  a: '(?<half>[AP]M)',
  mm: '(?<minute>\\d\\d)',
  m: '(?<minute>\\d\\d?)',
  ss: '(?<second>\\d\\d)',
  s: '(?<second>\\d\\d?)',
  SSS: '(?<fraction>\\d{3})',
  u: '(?<fraction>\\d{1,9})',
  Z: OFFSET,
  ZZ: OFFSET,
  ZZZ: OFFSET,
  T: 'T',
};

/** ISO 8601, and the looser forms of it that databases and spreadsheets write. */
export const yearFirst = matching(
  '(?<year>\\d{4})[-/](?<month>\\d\\d?)[-/](?<day>\\d\\d?)' +
    '(?:(?:T|\\s+)(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,12}))?)?' +
    `\\s?(?<utc>UTC|GMT)?${OFFSET}?)?`,
);

const MONTHS = Info.months('long', { locale: 'en' }).map((name) => name.toLowerCase());
const MONTH_FIRST = /^(?<name>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4}),?(?<rest>.*)$/i;
const DAY_FIRST = /^(?<day>\d\d?)[ -](?<name>[a-z]{3,9})\.?[ -](?<year>\d{4}),?(?<rest>.*)$/i;

/** `Dec 1, 2026` and `1 December 2026`. */
const withMonthName: TimeFormat = (text) => {
  const {
    name,
    day = '',
    year = '',
    rest = '',
  } = (MONTH_FIRST.exec(text) ?? DAY_FIRST.exec(text))?.groups ?? {};
  if (!name) return null;
  const month = MONTHS.findIndex((full) => full.startsWith(name.toLowerCase())) + 1;
  return yearFirst(`${year}-${month}-${day}${rest}`);
};

/** Nobody who writes a date with points puts the month first. */
const withPoints = matching(
  '(?<day>\\d\\d?)\\.(?<month>\\d\\d?)\\.(?<year>\\d{4})' +
    '(?:,? (?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d))?)?',
);

/** Any spelling that needs no format, because it has one reading only. */
export const unambiguous: TimeFormat = (text) =>
  yearFirst(text) ?? withMonthName(text) ?? withPoints(text);

/** One spelling for a date, or a local time in whole seconds, that has one reading. Else null. */
export function usualSpelling(text: string): string | null {
  if (/:\d\d[.,]\d*[1-9]/.test(text)) return null;
  const time = unambiguous(text);
  if (time?.offsetMinutes !== null) return null;
  return new Date(time.wallMs)
    .toISOString()
    .slice(0, 19)
    .replace('T00:00:00', '')
    .replace('T', ' ');
}

/** Luxon's tokens, or `unix` or `unix-ms` for seconds or milliseconds since 1970. */
export function parseTimeFormat(format: string): TimeFormat {
  if (format === 'unix') return sinceEpoch(/^(\d{9,10})(?:\.(\d+))?$/, 1000);
  if (format === 'unix-ms') return sinceEpoch(/^(\d{12,13})$/, 1);

  const tokens = Array.from(format.matchAll(/'[^']*'|([a-z])\1*|[^a-z]/gi), ([token]) => token);
  const letters = tokens.filter((token) => /^[a-z]/i.test(token)).map((token) => token.charAt(0));
  assertNamesOneInstant(letters.join(''));
  const patterns = tokens.map((token) => {
    if (/^[a-z]/i.test(token)) return QUICK_TOKENS[token];
    if (/^\s$/.test(token)) return '\\s';
    return token.replaceAll("'", '').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  });
  return patterns.includes(undefined)
    ? throughLuxon(format, letters.includes('Z'))
    : matching(patterns.join(''));
}

/** Luxon would fill in what a format leaves out from today's date. */
function assertNamesOneInstant(letters: string): void {
  const hasDate = /y/.test(letters) && /[ML]/.test(letters) && /d/.test(letters);
  if (!hasDate || /([yMdmsaZ]).*\1|[Hh].*[Hh]|[Su].*[Su]/.test(letters)) {
    throw new InvalidError(
      'must have the year (yyyy), month (MM) and day (dd) once each, such as "dd/MM/yyyy HH:mm:ss"; minutes are mm',
    );
  }
  if (letters.includes('h') !== letters.includes('a')) {
    throw new InvalidError('must have either HH, for 24 hours, or h with a, for AM and PM');
  }
  if (letters.includes('z')) {
    throw new InvalidError('cannot read zone names; use ZZ for an offset, or --time-zone');
  }
}

function matching(pattern: string): TimeFormat {
  const regex = new RegExp(`^${pattern}$`, 'i');
  return (text) => {
    const parts: Partial<Record<string, string>> | undefined = regex.exec(text)?.groups;
    if (!parts) return null;
    const [year, month, day] = [Number(parts.year), Number(parts.month), Number(parts.day)];
    const [minute, second] = [Number(parts.minute ?? 0), Number(parts.second ?? 0)];
    let hour = Number(parts.hour ?? 0);
    if (parts.half) hour = (hour % 12) + (parts.half.toUpperCase() === 'PM' ? 12 : 0);
    if (year < 1000 || month < 1 || month > 12 || hour > 23 || minute > 59 || second > 59) {
      return null;
    }
    const wallMs = Date.UTC(year, month - 1, day, hour, minute, second, toMs(parts.fraction));
    if (day < 1 || (day > 28 && wallMs >= Date.UTC(year, month, 1))) return null;
    const offset = parts.offset ?? (parts.utc && 'Z');
    const offsetMinutes = offset ? toMinutes(offset) : null;
    return Math.abs(offsetMinutes ?? 0) < 24 * 60 ? { wallMs, offsetMinutes } : null;
  };
}

function sinceEpoch(regex: RegExp, unitMs: number): TimeFormat {
  return (text) => {
    const match = regex.exec(text);
    return match && { wallMs: Number(match[1]) * unitMs + toMs(match[2]), offsetMinutes: 0 };
  };
}

function throughLuxon(format: string, hasOffset: boolean): TimeFormat {
  const locale = 'en-US';
  const parser = DateTime.buildFormatParser(format, { locale });
  return (text) => {
    const time = DateTime.fromFormatParser(text, parser, { locale, zone: 'utc', setZone: true });
    if (!time.isValid) return null;
    const wallMs = time.toMillis() + time.offset * 60_000;
    return { wallMs, offsetMinutes: hasOffset ? time.offset : null };
  };
}

function toMs(fraction: string | undefined): number {
  return fraction ? Number(fraction.slice(0, 3).padEnd(3, '0')) : 0;
}

function toMinutes(offset: string): number {
  if (offset.length === 1) return 0;
  const digits = offset.slice(1).replace(':', '');
  const minutes =
    digits.length <= 2
      ? Number(digits) * 60
      : Number(digits.slice(0, -2)) * 60 + Number(digits.slice(-2));
  return offset.startsWith('-') ? -minutes : minutes;
}
