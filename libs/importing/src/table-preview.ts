import type { FileSource } from './byte-source';
import { CellSplitter } from './cell-splitter';
import { delimitedHeader } from './delimited-format';
import type { HeaderJudge } from './header-finder';
import { InputFile } from './input-file';
import { JsonLinesFormat, keysOf, parseObject } from './json-lines-format';
import { textOf } from './row-sorter';
import type { Header, RawRow, TableOptions } from './table-types';
import { TextFile } from './text-file';
import { sampleSheets } from './workbook/sheet-format';
import { isWorkbook, Workbook } from './workbook/workbook';

const PREVIEW_ROWS = 5;

/** With no fields to look for, the header is the first line with the most words. */
const BY_SHAPE: HeaderJudge = {
  countKnown: (columns) => columns.filter((column) => /^\p{L}/u.test(column)).length,
  hasRequiredAndMapped: () => false,
};

interface TablePreview {
  /** A workbook's visible sheets, and the one that is shown. */
  readonly sheets: readonly string[];
  readonly sheet: string | null;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The columns and first rows of a file, for a person who is about to match them to fields. */
export async function previewTable(
  source: FileSource,
  options: TableOptions = {},
): Promise<TablePreview> {
  const input = await InputFile.open(source, options.maxBytes);
  try {
    return await (isWorkbook(input) ? previewSheet(input, options) : previewText(input, options));
  } finally {
    await input.close();
  }
}

async function previewSheet(input: InputFile, options: TableOptions): Promise<TablePreview> {
  const workbook = await Workbook.open(input, options.maxBytes);
  const [{ sheet, header, rows }] = await sampleSheets(workbook, BY_SHAPE, options);
  const sheets = workbook.sheets.filter(({ isHidden }) => !isHidden).map(({ name }) => name);
  return { sheets, sheet: sheet.name, ...below(header, rows) };
}

async function previewText(input: InputFile, options: TableOptions): Promise<TablePreview> {
  const { firstLines } = await TextFile.open(input, options.encoding);
  if (options.delimiter === undefined && JsonLinesFormat.fits(firstLines)) {
    const columns = keysOf(firstLines);
    const rows = firstLines
      .map(({ text }) => parseObject(text))
      .filter((object) => object !== null)
      .slice(0, PREVIEW_ROWS)
      .map((object) => columns.map((key) => showJson(object[key] ?? '')));
    return { sheets: [], sheet: null, columns, rows };
  }
  const header = delimitedHeader(firstLines, BY_SHAPE, options);
  const rows = new CellSplitter(header.delimiter ?? ',').split(firstLines.slice(header.line));
  return { sheets: [], sheet: null, ...below(header, rows) };
}

function below(header: Header, rows: readonly RawRow[]): Pick<TablePreview, 'columns' | 'rows'> {
  const texts = rows.flatMap((row) =>
    row.problem === undefined && row.line > header.line ? [row.cells.map(textOf)] : [],
  );
  return {
    columns: header.names,
    rows: texts.filter((cells) => cells.some(Boolean)).slice(0, PREVIEW_ROWS),
  };
}

function showJson(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
