import { DAY_MS, InvalidError, MINUTE_MS, parseTimeZone, type Day } from '@adtill/kernel';
import { LRUCache } from 'lru-cache';
import { FixedOffsetZone, IANAZone, type Zone } from 'luxon';
import type { TableFile } from './table-file';
import type { Cell } from './table-types';
import { unambiguous, yearFirst, type TimeFormat, type WrittenTime } from './time-format';

export const REPEATED_HOURS = ['first', 'second'] as const;

export interface TimeOptions {
  readonly timeFormat?: TimeFormat;
  /** For times that carry no offset. */
  readonly timeZone?: Zone;
  /** Which pass is meant, of the hour that comes twice when clocks go back. */
  readonly repeatedHour?: (typeof REPEATED_HOURS)[number];
}

/** An IANA name or a fixed offset. Abbreviations are refused: to `Intl`, BST is Bangladesh. */
export function parseZone(name: string): Zone {
  if (/^(?:UTC|GMT|Z)$/i.test(name)) return FixedOffsetZone.utcInstance;
  const offset = /^(?:UTC)?([+-](?:0?\d|1[0-4])(?::[0-5]\d)?)$/i.exec(name)?.[1];
  if (offset) return FixedOffsetZone.parseSpecifier(`UTC${offset}`);
  if (name.includes('/')) return IANAZone.create(parseTimeZone(name));
  throw new InvalidError(
    'must be a zone such as Europe/Berlin or UTC, or an offset such as +02:00',
  );
}

/** Reads one file's times into RFC 3339 instants. */
export class TimeReader {
  // Asking a zone for its offset is slow, so answers are remembered.
  private readonly offsetsNearDay = new LRUCache<number, readonly number[]>({ max: 10_000 });
  private readonly offsetsAtMinute = new LRUCache<number, readonly number[]>({ max: 20_000 });
  // Formatting an instant is slow too, and a log's row mostly shares its minute with the one
  // before.
  private lastMinute = { ms: NaN, text: '' };

  constructor(private readonly options: TimeOptions) {}

  /** A workbook's dates come year first however they look, so a format may be for none of them. */
  static of<Name extends string>(
    table: TableFile<Name>,
    fields: readonly Name[],
    options: TimeOptions,
  ): TimeReader {
    const hasOnlyDates =
      table.format.sheet !== undefined &&
      table.firstRows.every(
        (row) =>
          row.problem !== undefined ||
          fields.every((field) => !(field in row.cells) || yearFirst(String(row.cells[field]))),
      );
    return new TimeReader(hasOnlyDates ? { ...options, timeFormat: undefined } : options);
  }

  instant(cell: Cell): string {
    const { wallMs, offsetMinutes } = this.parse(String(cell));
    const ms = wallMs - (offsetMinutes ?? this.offsetAt(wallMs)) * MINUTE_MS;
    const minute = Math.floor(ms / MINUTE_MS) * MINUTE_MS;
    if (minute !== this.lastMinute.ms)
      this.lastMinute = { ms: minute, text: new Date(minute).toISOString().slice(0, -7) };
    const digits = String(ms - minute).padStart(5, '0');
    return `${this.lastMinute.text}${digits.slice(0, 2)}.${digits.slice(2)}Z`;
  }

  /** The date as written. Spreadsheets and databases add midnight to it, which is passed over. */
  day(cell: Cell): Day {
    if (this.parseDate(cell).wallMs % DAY_MS !== 0)
      throw new InvalidError('must be a date without a time of day');
    return this.dayAtAnyTime(cell);
  }

  /** The date as written, for a field where the time of day decides nothing. */
  dayAtAnyTime(cell: Cell): Day {
    return new Date(this.parseDate(cell).wallMs).toISOString().slice(0, 10);
  }

  private parseDate(cell: Cell): WrittenTime {
    const text = String(cell);
    // Year-first means one thing whatever the format.
    return (
      this.options.timeFormat?.(text) ??
      yearFirst(text) ??
      this.parse(text, 'date such as 2026-11-03')
    );
  }

  private parse(text: string, expected = 'time such as 2026-11-03T14:05:00Z'): WrittenTime {
    const { timeFormat } = this.options;
    const time = (timeFormat ?? unambiguous)(text);
    if (time) return time;
    if (!timeFormat) throw new InvalidError(whyUnreadable(text, expected));
    // A full instant means one thing whatever the format, and another column may hold those.
    const instant = yearFirst(text);
    if (instant && instant.offsetMinutes !== null) return instant;
    throw new InvalidError('does not fit --time-format, or is not a real date and time');
  }

  private offsetAt(wallMs: number): number {
    const { timeZone, repeatedHour } = this.options;
    if (!timeZone) {
      throw new InvalidError(
        'has no time zone: name it, such as --time-zone UTC or --time-zone Europe/Berlin',
      );
    }
    const [first, second] = this.possibleOffsets(timeZone, wallMs);
    if (first === undefined) {
      throw new InvalidError(
        `never happened in ${timeZone.name}, where clocks went forward then: check --time-zone`,
      );
    }
    if (second === undefined) return first;
    if (repeatedHour) return repeatedHour === 'first' ? first : second;
    throw new InvalidError(
      `happened twice in ${timeZone.name}, where clocks went back then: choose with --repeated-hour first or --repeated-hour second`,
    );
  }

  /** The offsets under which a clock in the zone shows this time, earliest instant first. */
  private possibleOffsets(zone: Zone, wallMs: number): readonly number[] {
    const day = Math.floor(wallMs / DAY_MS);
    let near = this.offsetsNearDay.get(day);
    if (!near) {
      near = [...new Set([zone.offset((day - 1) * DAY_MS), zone.offset((day + 2) * DAY_MS)])];
      this.offsetsNearDay.set(day, near);
    }
    if (near.length === 1) return near;

    const minute = Math.floor(wallMs / MINUTE_MS);
    let possible = this.offsetsAtMinute.get(minute);
    if (!possible) {
      possible = near.filter((offset) => zone.offset((minute - offset) * MINUTE_MS) === offset);
      this.offsetsAtMinute.set(minute, possible);
    }
    return possible;
  }
}

function whyUnreadable(text: string, expected: string): string {
  const date = /^(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)\b/.exec(text);
  if (date) {
    const [start, , between = '', , year = ''] = date;
    const rest = `${between}${'y'.repeat(year.length)}${text
      .slice(start.length, start.length + 20)
      .replace(/\d\d?:\d\d/, /[AP]M/i.test(text) ? 'h:mm' : 'H:mm')
      .replace(/:\d\d/, ':ss')
      .replace(/[AP]M/i, 'a')
      .replace(/[^\w :,.+-]/g, '')}`;
    return `is ambiguous, for day or month may come first: choose with --time-format "d${between}M${rest}" or --time-format "M${between}d${rest}"`;
  }
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) {
    return "is a spreadsheet's number for a date: format the column as dates, and save it again";
  }
  if (/^\d+(?:\.\d+)?$/.test(text)) {
    return 'is a bare number: say what it is with --time-format unix, unix-ms or tokens such as yyyyMMddHHmmss';
  }
  return `is not a real ${expected}: mend it, or describe it with --time-format`;
}
