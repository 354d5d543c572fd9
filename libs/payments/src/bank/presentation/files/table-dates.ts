import {
  parseTimeFormat,
  quoted,
  TimeReader,
  type Cell,
  type FileOptions,
} from '@adtill/importing';
import { daysBetween, InvalidError, type Day } from '@adtill/kernel';

/** Nobody who writes a date with points puts the month first. */
const FORMATS = [
  ...['yyyy-MM-dd', 'yyyyMMdd', 'yyyy.M.d', 'yyyy.M.d.', 'd.M.yyyy', 'd.M.yyyy.', 'd.M.yy'],
  ...['/', '-'].flatMap((mark) =>
    ['d M yyyy', 'M d yyyy', 'd M yy', 'M d yy', 'yy M d'].map((f) => f.replaceAll(' ', mark)),
  ),
  ...['d MMM yyyy', 'd MMMM yyyy', 'd-MMM-yyyy', 'd-MMM-yy', 'd MMM yy'],
  ...['MMM d, yyyy', 'MMMM d, yyyy'],
].map((format) => ({
  format,
  reader: new TimeReader({ timeFormat: parseTimeFormat(format) }),
  hasShortYear: !format.includes('yyyy'),
}));

const TIME_OF_DAY = /(?:T|,?\s+)\d\d?:\d\d.*$/;
/** In 03-04-26 the year can be told from the day only because it must be recent. */
const MAX_AGE_DAYS = 3 * 365;
const MAX_DAYS_AHEAD = 31;
const MAX_DIFFERENT_DATES = 2_000;

/**
 * Reads a statement's dates, as the bank wrote them and without their time of day. One 13th settles
 * for the whole file whether day or month comes first. Without one, it must be told.
 */
export function dateReader(
  cells: readonly Cell[],
  { timeFormat }: FileOptions,
  today: Day,
): (cell: Cell) => Day {
  const given = new TimeReader({ timeFormat });
  if (timeFormat) {
    return (cell) => {
      const time = timeFormat(String(cell));
      return time ? new Date(time.wallMs).toISOString().slice(0, 10) : given.day(dateOf(cell));
    };
  }

  const dates = [...new Set(cells.map(dateOf))].slice(0, MAX_DIFFERENT_DATES);
  const readings = FORMATS.map(({ format, reader, hasShortYear }) => {
    const days = dates.map((date) => {
      const day = dayOrNull(reader, date);
      return day !== null && hasShortYear && !isRecent(day, today) ? null : day;
    });
    return { format, reader, days, count: days.filter(Boolean).length };
  }).sort((a, b) => b.count - a.count);

  const [best] = readings;
  if (!best?.count) return (cell) => given.day(dateOf(cell));
  // A reading that fails where another does not is ruled out, but a file that mixes two is not read.
  for (const rival of readings.slice(1)) {
    const isRuledOut =
      rival.count < best.count && rival.days.every((day, place) => !day || best.days[place]);
    const place = rival.days.findIndex((day, at) => day && best.days[at] && day !== best.days[at]);
    if (isRuledOut || place < 0) continue;
    throw new InvalidError(
      `has ambiguous dates: ${quoted(dates[place] ?? '')} is ${String(best.days[place])} with --time-format ${best.format}, and ${String(rival.days[place])} with --time-format ${rival.format}`,
    );
  }
  const unread = new Set(dates.filter((_, place) => !best.days[place]));
  return (cell) => {
    const date = dateOf(cell);
    const day = unread.has(date) ? null : dayOrNull(best.reader, date);
    if (day === null)
      throw new InvalidError(`is no date like the others, which are ${best.format}`);
    return day;
  };
}

function dateOf(cell: Cell): string {
  return String(cell).slice(0, 64).normalize('NFKC').replace(TIME_OF_DAY, '').replaceAll('. ', '.');
}

function dayOrNull(reader: TimeReader, date: string): Day | null {
  try {
    return reader.day(date);
  } catch (error) {
    if (error instanceof InvalidError) return null;
    throw error;
  }
}

function isRecent(day: Day, today: Day): boolean {
  const age = daysBetween(day, today);
  return age <= MAX_AGE_DAYS && age >= -MAX_DAYS_AHEAD;
}
