import { ColumnMatcher, ENCODING_ADVICE, quoted, UNDECODED } from './column-matcher';
import { DelimitedFormat } from './delimited-format';
import { JsonLinesFormat } from './json-lines-format';
import {
  UnreadableFileError,
  type Format,
  type Line,
  type TableField,
  type TableOptions,
  type TableRow,
} from './table-types';
import { MAX_ROW_CHARACTERS, TextFile, type HeldFile } from './text-file';

const SAMPLE_LINES = 1_000;

/** Files that people take for tables, by how they start. */
const NOT_TABLES: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'is empty'],
  [/^PK\p{Cc}{2}/u, 'is a workbook or a ZIP archive: save the sheet as CSV, or unpack it'],
  [/^\p{Cc}\uFFFD\p{Cc}/u, 'is compressed: unpack it first'],
  [/^[^\0]?\0[^\0]\0/, 'is binary, or UTF-16 without a byte-order mark: try --encoding utf-16le'],
  [/^\[\s*\{/, "is one JSON array: put one object on each line, as jq -c '.[]' does"],
  [/^\{\s*\n/, 'is JSON over several lines: put one object on each line, as jq -c does'],
];

/** A CSV, TSV or JSON Lines file, read once from top to bottom in flat memory. */
export class TableFile<Name extends string> {
  /** The rows at the top, for a look at how the file spells things. `chunks` gives them too. */
  readonly firstRows: readonly TableRow<Name>[];

  private constructor(
    readonly file: TextFile,
    readonly format: Format<Name>,
    firstLines: readonly Line[],
    private readonly laterLines: AsyncGenerator<Line[], void>,
  ) {
    this.firstRows = format.read(firstLines).map(refuseUndecoded);
  }

  /** Reads as far as the columns, and throws if they do not give the fields. Close it after use. */
  static async open<Name extends string>(
    source: string | HeldFile,
    fields: readonly TableField<Name>[],
    options: TableOptions = {},
  ): Promise<TableFile<Name>> {
    const file = await TextFile.open(source, options.encoding);
    const lines = file.lines();
    try {
      const firstLines = await readSample(lines);
      assertIsTable(typeof source === 'string' ? source : source.name, firstLines);
      const matcher = new ColumnMatcher(fields, options);
      const format =
        options.delimiter === undefined && JsonLinesFormat.fits(firstLines)
          ? new JsonLinesFormat(firstLines, matcher)
          : new DelimitedFormat(firstLines, matcher, options.delimiter);
      return new TableFile(file, format, firstLines, lines);
    } catch (error) {
      await lines.return();
      await file.close();
      throw error;
    }
  }

  /** Every row that is not empty, in order. Values from `--set` are not among its cells. */
  async *chunks(): AsyncGenerator<readonly TableRow<Name>[], void> {
    yield this.firstRows;
    for await (const lines of this.laterLines) yield this.format.read(lines).map(refuseUndecoded);
    yield this.format.finish().map(refuseUndecoded);
  }

  async close(): Promise<void> {
    await this.laterLines.return();
    await this.file.close();
  }
}

async function readSample(source: AsyncGenerator<Line[], void>): Promise<Line[]> {
  let lines: Line[] = [];
  let characters = 0;
  while (lines.length < SAMPLE_LINES && characters < MAX_ROW_CHARACTERS) {
    const next = await source.next();
    if (next.done) break;
    lines = lines.concat(next.value);
    for (const { text } of next.value) characters += text.length;
  }
  return lines;
}

function assertIsTable(path: string, firstLines: readonly Line[]): void {
  const start = firstLines
    .map(({ text }) => text)
    .join('\n')
    .trim();
  const [, cause] = NOT_TABLES.find(([pattern]) => pattern.test(start)) ?? [];
  if (cause) throw new UnreadableFileError(`Nothing was imported. ${path} ${cause}`);
}

/** An id with a lost character is another id, so such a row must never pass. */
function refuseUndecoded<Name extends string>(row: TableRow<Name>): TableRow<Name> {
  if (row.problem !== undefined) return row;
  for (const field in row.cells) {
    const cell = row.cells[field];
    if (typeof cell === 'string' && cell.includes(UNDECODED)) {
      const problem = `${field} ${quoted(cell)} has a character that cannot be read: ${ENCODING_ADVICE}`;
      return { line: row.line, problem };
    }
  }
  return row;
}
