import { CellSplitter, MAX_ROW_LINES, type SplitRow } from './cell-splitter';
import type { ColumnMatcher } from './column-matcher';
import {
  UnreadableFileError,
  type Cells,
  type Columns,
  type Format,
  type Line,
  type TableRow,
} from './table-types';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_HEADER_LINE = 100;

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

/** CSV and TSV. */
export class DelimitedFormat<Name extends string> implements Format<Name> {
  readonly header: Header;
  readonly columns: Columns;
  private readonly splitter: CellSplitter;
  private readonly positions: readonly (readonly [Name, number])[];
  /** Spreadsheets add nameless columns at the end, which a row need not have. */
  private readonly namedWidth: number;
  private readonly usedNames: ReadonlySet<string>;

  constructor(
    firstLines: readonly Line[],
    private readonly matcher: ColumnMatcher<Name>,
    delimiter?: string,
  ) {
    this.header = findHeader(firstLines, matcher, delimiter ? [delimiter] : DELIMITERS);
    const { line, names } = this.header;
    this.columns = matcher.match(names, `Line ${line} has the columns`);
    this.splitter = new CellSplitter(this.header.delimiter);
    this.positions = names.flatMap((name, position) =>
      matcher.fieldsOf(name).map((field) => [field, position] as const),
    );
    this.namedWidth = names.findLastIndex((name) => name !== '') + 1;
    this.usedNames = new Set(this.columns.used.values());
  }

  read(lines: readonly Line[]): TableRow<Name>[] {
    return this.toRows(this.splitter.split(lines.filter((l) => l.number > this.header.line)));
  }

  finish(): TableRow<Name>[] {
    return this.toRows(this.splitter.finish());
  }

  private toRows(split: readonly SplitRow[]): TableRow<Name>[] {
    const rows: TableRow<Name>[] = [];
    for (const { line, cells } of split) {
      if (cells === null) {
        const problem = `has a quote (") that is not closed at the end of its cell, within ${MAX_ROW_LINES} lines; a quote inside a quoted cell is written twice`;
        rows.push({ line, problem });
      } else if (cells.some((cell) => cell !== '') && !this.repeatsHeader(line, cells)) {
        rows.push(this.toRow(line, cells));
      }
    }
    return rows;
  }

  private toRow(line: number, texts: readonly string[]): TableRow<Name> {
    const width = this.header.names.length;
    // Even an empty cell too many may mean that an unquoted 0,5 has pushed the others along.
    if (texts.length > width || texts.length < this.namedWidth) {
      const cause =
        texts.length > width
          ? `put quotes around a cell that holds ${JSON.stringify(this.header.delimiter)}`
          : 'it may be cut off, or not be a row of the table';
      const count = texts.length === 1 ? '1 cell' : `${texts.length} cells`;
      return { line, problem: `has ${count} where the header has ${width}; ${cause}` };
    }
    const cells: Cells<Name> = {};
    for (const [field, position] of this.positions) {
      const text = texts[position];
      if (text) cells[field] = text;
    }
    return { line, cells };
  }

  /** Files that were joined keep their headers. One that differs would mislabel all that follows. */
  private repeatsHeader(line: number, cells: readonly string[]): boolean {
    if (!cells.some((cell) => this.usedNames.has(cell))) return false;
    if (!this.matcher.hasRequired(cells)) return false;
    if (cells.join('\n') === this.header.names.join('\n')) return true;
    throw new UnreadableFileError(
      `Line ${line} is a header that differs from the one on line ${this.header.line}. Import each table from a file of its own`,
    );
  }
}

/**
 * The first line that names every required column, under whichever delimiter makes it do so.
 * Failing that, the likeliest line, so that the error can say what it lacks.
 */
function findHeader<Name extends string>(
  lines: readonly Line[],
  matcher: ColumnMatcher<Name>,
  delimiters: readonly string[],
): Header {
  const splitters = delimiters.map(
    (delimiter) => [delimiter, new CellSplitter(delimiter)] as const,
  );
  let likeliest: (Header & { known: number }) | undefined;
  for (const { number, text } of lines.slice(0, MAX_HEADER_LINE)) {
    const readings = splitters
      .map(([delimiter, splitter]) => {
        const names = splitter.cellsOf(text);
        return { line: number, delimiter, names, known: matcher.countKnown(names) };
      })
      .sort((a, b) => b.known - a.known || b.names.length - a.names.length);
    const [best] = readings;
    if (!best) continue;
    if (matcher.hasRequired(best.names)) return best;
    if (best.known === 0 && best.names.filter(Boolean).length < 2) continue;
    if (!likeliest || best.known > likeliest.known) likeliest = best;
  }
  if (likeliest) return likeliest;
  throw new UnreadableFileError(
    `Nothing was imported. None of the first ${MAX_HEADER_LINE} lines names the columns: add a header, or say what is between the cells with --delimiter`,
  );
}
