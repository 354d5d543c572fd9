import { InvalidError } from '@adtill/kernel';
import { strictLabelOf } from './summary-labels';
import type { FieldSource, RawCell, TableField } from './table-types';
import { isPlaceholder } from './text-reader';
import { unambiguous, type TimeFormat, type WrittenTime } from './time-format';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
/** `12/1/2026`, `01.12.26`, `1-Dec-26` and `Dec-26`. */
const NEEDS_FORMAT = new RegExp(
  `^(?:\\d\\d?/\\d\\d?/(?:\\d\\d){1,2}|\\d\\d?[.-]\\d\\d?[.-]\\d{4}|\\d\\d\\.\\d\\d\\.\\d\\d|(?:\\d\\d?-)?${MONTH}-\\d\\d)(?:$|,? \\d\\d?:)`,
  'i',
);
const TIME_OF_DAY = /^(\d\d?):(\d\d)(:\d\d)?(?:\s?([AP])M)?$/i;
const WHOLE_NUMBER = /^0*(\d+)(?:\.0+)?$/;

/**
 * Gives the parts of a joined id one spelling, whichever program saved the file. Stored ids depend
 * on every detail here: after a change, a file that was imported before would be billed again.
 */
export class IdParts {
  private readonly dateColumns: ReadonlySet<number>;

  constructor(
    sources: readonly FieldSource[],
    sample: readonly (readonly RawCell[])[],
    private readonly timeFormat: TimeFormat | undefined,
  ) {
    this.dateColumns = new Set(
      sources.flatMap(({ field, positions }) => {
        if (field.isTime) return positions;
        return field.isUnique && positions.length > 1
          ? positions.filter((at) => holdsDates(sample, at))
          : [];
      }),
    );
  }

  spell(field: TableField, position: number, text: string): string {
    // The format is kept from other columns, where an ad's number could pass for a Unix time.
    const isDate = this.dateColumns.has(position);
    const format = isDate ? this.timeFormat : undefined;
    const time = format?.(text) ?? format?.dateOnly?.(text) ?? unambiguous(text) ?? asMonth(text);
    if (time) return spellTime(time, text);
    if (isDate && NEEDS_FORMAT.test(text)) {
      throw new InvalidError(
        'is a date with several readings: describe it with --time-format, such as "M/d/yyyy" or "d/M/yyyy"',
      );
    }
    // Spellings are unified only in a unique field, where a clash such as 007 and 7 is reported.
    if (!field.isUnique) return text;
    return spellTimeOfDay(text) ?? WHOLE_NUMBER.exec(text)?.[1] ?? text.normalize('NFC');
  }
}

/** One ad may be named like a date, and a short report may have more totals than rows. */
function holdsDates(sample: readonly (readonly RawCell[])[], position: number): boolean {
  const cells = sample
    .map((row) => row[position])
    .filter((cell) => cell && !isPlaceholder(cell) && !strictLabelOf(cell));
  const dates = cells.filter(
    (cell) => typeof cell === 'string' && (NEEDS_FORMAT.test(cell) || unambiguous(cell)),
  );
  return dates.length > 0 && dates.length >= cells.length / 2;
}

/** A spreadsheet turns `2026-12` and `December 2026` into the month's first day. */
function asMonth(text: string): WrittenTime | null {
  if (/^20\d\d-\d\d$/.test(text)) return unambiguous(`${text}-01`);
  return /^[a-z]{3,9} 20\d\d$/i.test(text) ? unambiguous(`1 ${text}`) : null;
}

function spellTime({ wallMs, offsetMinutes }: WrittenTime, text: string): string {
  const iso = new Date(wallMs - (offsetMinutes ?? 0) * 60_000).toISOString();
  // Times are read to the millisecond, but two events may differ by less.
  const finer = /(?::\d\d|^\d{9,10})[.,]\d{3}(\d+)/.exec(text)?.[1] ?? '';
  const time = `${iso.slice(0, 10)} ${iso.slice(11, -1)}${finer}`.replace(/\.?0*$/, '');
  return offsetMinutes === null ? time.replace(/ 00:00:00$/, '') : `${time}Z`;
}

function spellTimeOfDay(text: string): string | null {
  const [, hour, minute, second = ':00', half] = TIME_OF_DAY.exec(text) ?? [];
  if (hour === undefined || minute === undefined) return null;
  const hours = half ? (Number(hour) % 12) + (half.toUpperCase() === 'P' ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, '0')}:${minute}${second}`;
}
