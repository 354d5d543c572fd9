import { CellSplitter } from './cell-splitter';
import type { ColumnMatcher } from './column-matcher';
import {
  findHeader,
  introduceColumns,
  noHeaderFound,
  numberedHeader,
  type HeaderJudge,
} from './header-finder';
import { MAX_HEADER_LINE } from './limits';
import type { Columns, Format, Header, Line, RawRow, TableOptions } from './table-types';
import type { TextFile } from './text-file';

const DELIMITERS = [',', ';', '\t', '|'];

/** CSV and TSV. */
export class DelimitedFormat<Name extends string> implements Format<Name> {
  readonly header: Header;
  readonly columns: Columns<Name>;
  readonly firstRows: readonly RawRow[];
  private readonly splitter: CellSplitter;

  constructor(
    private readonly file: TextFile,
    matcher: ColumnMatcher<Name>,
    options: TableOptions,
  ) {
    const header = (this.header = delimitedHeader(file.firstLines, matcher, options));
    this.columns = matcher.match(header.names, introduceColumns(header));
    this.splitter = new CellSplitter(header.delimiter ?? ',');
    this.firstRows = this.splitter.split(file.firstLines.slice(header.line));
  }

  async *laterRows(): AsyncGenerator<readonly RawRow[], void> {
    for await (const lines of this.file.laterLines()) yield this.splitter.split(lines);
    yield this.splitter.finish();
  }
}

export function delimitedHeader(
  firstLines: readonly Line[],
  judge: HeaderJudge,
  options: TableOptions,
): Header {
  const delimiters = options.delimiter ? [options.delimiter] : DELIMITERS;
  const lines = firstLines.slice(0, MAX_HEADER_LINE);
  if (options.header === false) return commonShape(lines, delimiters);
  const header = findHeader(readings(lines, delimiters), judge);
  if (header) return header;
  throw noHeaderFound(
    'say what is between the cells with --delimiter, or give --no-header if there is none',
  );
}

function* readings(lines: readonly Line[], delimiters: readonly string[]): Generator<Header[]> {
  const splitters = delimiters.map(
    (delimiter) => [delimiter, new CellSplitter(delimiter)] as const,
  );
  for (const { number: line, text } of lines)
    yield splitters.map(([delimiter, splitter]) => ({
      line,
      delimiter,
      names: splitter.cellsOf(text),
    }));
}

/** The delimiter and the number of cells on which most rows agree. */
function commonShape(lines: readonly Line[], delimiters: readonly string[]): Header {
  const shapes = delimiters.flatMap((delimiter, place) => {
    const rowsByWidth = new Map<number, number>();
    for (const row of new CellSplitter(delimiter).split(lines)) {
      if (row.problem !== undefined || row.cells.length < 2) continue;
      rowsByWidth.set(row.cells.length, (rowsByWidth.get(row.cells.length) ?? 0) + 1);
    }
    return Array.from(rowsByWidth, ([width, rows]) => ({ delimiter, place, width, rows }));
  });
  // Text is full of commas and has no tabs, so a tab wins a tie, and a comma loses it.
  const isTab = ({ delimiter }: { delimiter: string }): number => Number(delimiter === '\t');
  const [best] = shapes.sort(
    (a, b) => b.rows - a.rows || isTab(b) - isTab(a) || b.width - a.width || b.place - a.place,
  );
  return numberedHeader(best?.width ?? 1, best?.delimiter ?? delimiters[0] ?? ',');
}
