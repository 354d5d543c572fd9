import { plain, type ColumnMatcher } from './column-matcher';
import { FieldCells } from './field-cells';
import { strictLabelOf } from './summary-labels';
import { SummaryRows } from './summary-rows';
import {
  UnreadableFileError,
  type Format,
  type Header,
  type RawCell,
  type RawRow,
  type TableOptions,
  type TableRow,
} from './table-types';

const MAX_LISTED_LINES = 100;
const POSSIBLE_TOTAL =
  'may be a total of other rows: if it is, give --possible-totals skip, and if not, --possible-totals import';

/** Sorts a file's rows into those to import, those to refuse, and those to pass over. */
export class RowSorter<Name extends string> {
  readonly summaries = { count: 0, firstLines: [] as number[] };
  readonly cells: FieldCells<Name>;
  private readonly header: Header | null;
  /** Spreadsheets add nameless columns at the end, which a row need not have. */
  private readonly namedWidth: number;
  private readonly usedNames: ReadonlySet<RawCell | undefined>;
  private readonly summaryRows: SummaryRows;

  constructor(
    format: Format<Name>,
    private readonly matcher: ColumnMatcher<Name>,
    private readonly options: TableOptions,
  ) {
    const { sources } = format.columns;
    const names = format.header?.line ? format.header.names : [];
    this.header = format.header;
    this.namedWidth = (this.header?.names.findLastIndex((name) => name !== '') ?? -1) + 1;
    this.usedNames = new Set(sources.flatMap(({ positions }) => positions.map((at) => names[at])));
    this.cells = new FieldCells(sources, options.value);
    const sample = format.firstRows.flatMap((row) =>
      row.problem === undefined && !this.isEmpty(row.cells) && !this.whyMisshapen(row.cells)
        ? [row.cells]
        : [],
    );
    this.summaryRows = new SummaryRows(sources, sample);
    if (this.header?.line === 0) assertIsNoHeader(format, sample[0]);
  }

  sort(rows: readonly RawRow[]): TableRow<Name>[] {
    const sorted: TableRow<Name>[] = [];
    for (const row of rows) {
      const read = row.problem === undefined ? this.read(row.line, row.cells) : row;
      if (read) sorted.push(read);
    }
    return sorted;
  }

  private read(line: number, cells: readonly RawCell[]): TableRow<Name> | null {
    if (this.isEmpty(cells) || this.repeatsHeader(line, cells)) return null;
    const problem = this.whyMisshapen(cells);
    if (isCopyright(cells)) return this.skip(line);
    if (problem) return isShortTotal(cells, this.namedWidth) ? this.skip(line) : { line, problem };

    const verdict = this.summaryRows.judge(cells);
    const action = { data: 'import', summary: 'skip', doubt: this.options.possibleTotals }[verdict];
    if (action === 'import') return this.cells.read(line, cells);
    return action === 'skip' ? this.skip(line) : { line, problem: POSSIBLE_TOTAL };
  }

  private skip(line: number): null {
    if (++this.summaries.count <= MAX_LISTED_LINES) this.summaries.firstLines.push(line);
    return null;
  }

  private isEmpty(cells: readonly RawCell[]): boolean {
    return this.header !== null && cells.every((cell) => cell === '');
  }

  /** In a workbook and in JSON, a cell cannot slip into another column. */
  private whyMisshapen({ length }: readonly RawCell[]): string | null {
    if (!this.header?.delimiter) return null;
    const { names, delimiter, line } = this.header;
    // Even an empty cell too many may mean that an unquoted 0,5 has pushed the others along.
    if (length <= names.length && length >= this.namedWidth) return null;
    const cause =
      length > names.length
        ? `put quotes around a cell that holds ${JSON.stringify(delimiter)}`
        : 'it may be cut off, or not be a row of the table';
    const count = length === 1 ? '1 cell' : `${length} cells`;
    return `has ${count} where ${line ? 'the header has' : 'most rows have'} ${names.length}; ${cause}`;
  }

  /** Files that were joined keep their headers. One that differs would mislabel all that follows. */
  private repeatsHeader(line: number, cells: readonly RawCell[]): boolean {
    if (!this.header || !cells.some((cell) => this.usedNames.has(cell))) return false;
    const names = cells.map(textOf);
    if (!this.matcher.hasRequired(names)) return false;
    if (names.join('\n') === this.header.names.join('\n')) return true;
    throw new UnreadableFileError(
      `Line ${line} is a header that differs from the one on line ${this.header.line}. Import each table from a file of its own`,
    );
  }
}

export function textOf(cell: RawCell): string {
  return typeof cell === 'object' ? '' : String(cell);
}

/** The last line of Microsoft's reports. */
function isCopyright(cells: readonly RawCell[]): boolean {
  const [first] = cells;
  return (
    typeof first === 'string' &&
    first.startsWith('©') &&
    cells.every((cell, place) => place === 0 || cell === '')
  );
}

/** A label and figures, without the empty cells that would line them up. */
function isShortTotal(cells: readonly RawCell[], width: number): boolean {
  const [label, ...rest] = cells.map(textOf).filter(Boolean);
  return (
    cells.length < width &&
    strictLabelOf(label) !== null &&
    rest.every((text) => !/\p{L}/u.test(text))
  );
}

/** A header that is read as a row could be billed as one. */
function assertIsNoHeader({ columns }: Format<string>, first: readonly RawCell[] = []): void {
  const named = columns.sources.find(
    ({ field, positions: [position = 0] }) =>
      field.isKey && plain(textOf(first[position] ?? '')) === plain(field.name),
  );
  if (!named) return;
  throw new UnreadableFileError(
    `Nothing was imported. The first row names the column ${named.field.name}, so it is a header: leave out --no-header`,
  );
}
