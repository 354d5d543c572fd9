import { MAX_HEADER_LINE, MAX_NAMED_COLUMNS } from './limits';
import { UnreadableFileError, type Header } from './table-types';

/** What a header is told by. Without fields to look for, only its shape is left. */
export interface HeaderJudge {
  countKnown(columns: readonly string[]): number;
  hasRequiredAndMapped(columns: readonly string[]): boolean;
}

/**
 * The first line that names every required and mapped column, under whichever delimiter makes it
 * do so. Failing that, the likeliest line, so that the error can say what it lacks.
 */
export function findHeader(
  /** For each of the first lines, the ways to split it. */
  candidates: Iterable<readonly Header[]>,
  judge: HeaderJudge,
): Header | undefined {
  let likeliest: (Header & { known: number }) | undefined;
  for (const readings of candidates) {
    readings.forEach(assertNotTooWide);
    const [best] = readings
      .map((header) => ({ ...header, known: judge.countKnown(header.names) }))
      .sort((a, b) => b.known - a.known || b.names.length - a.names.length);
    if (!best) continue;
    if (judge.hasRequiredAndMapped(best.names)) return best;
    if (best.known === 0 && best.names.filter(Boolean).length < 2) continue;
    if (!likeliest || best.known > likeliest.known) likeliest = best;
  }
  return likeliest;
}

function assertNotTooWide({ line, names }: Header): void {
  if (names.filter(Boolean).length <= MAX_NAMED_COLUMNS) return;
  throw new UnreadableFileError(
    `Nothing was imported. Line ${line} has more than ${MAX_NAMED_COLUMNS} columns`,
  );
}

export function noHeaderFound(advice: string): UnreadableFileError {
  return new UnreadableFileError(
    `Nothing was imported. None of the first ${MAX_HEADER_LINE} lines names the columns: ${advice}`,
  );
}

/** Stands in for the header of a file that has none. */
export function numberedHeader(width: number, delimiter: string | null): Header {
  return { line: 0, delimiter, names: Array.from({ length: width }, (_, n) => String(n + 1)) };
}

/** The start of a message that lists the columns. */
export function introduceColumns({ line }: Header, sheet?: string): string {
  if (line === 0) return `${sheet ? `Sheet ${sheet}` : 'The file'} has the columns`;
  return `Line ${line}${sheet ? ` of sheet ${sheet}` : ''} has the columns`;
}
