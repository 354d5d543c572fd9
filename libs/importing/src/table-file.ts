import type { FileSource } from './byte-source';
import { ColumnMatcher } from './column-matcher';
import { DelimitedFormat } from './delimited-format';
import { InputFile } from './input-file';
import { JsonLinesFormat } from './json-lines-format';
import { RowSorter } from './row-sorter';
import {
  UnreadableFileError,
  type FileProgress,
  type Format,
  type TableField,
  type TableOptions,
  type TableRow,
} from './table-types';
import { TextFile } from './text-file';
import { SheetFormat } from './workbook/sheet-format';
import { isWorkbook, Workbook } from './workbook/workbook';

/** A CSV, TSV or JSON Lines file, or a workbook's sheet, read once from top to bottom. */
export class TableFile<Name extends string> {
  /** The rows at the top, for a look at how the file spells things. `chunks` gives them too. */
  readonly firstRows: readonly TableRow<Name>[];

  private constructor(
    private readonly input: InputFile,
    readonly file: FileProgress,
    readonly format: Format<Name>,
    private readonly sorter: RowSorter<Name>,
  ) {
    this.firstRows = sorter.sort(format.firstRows);
  }

  /** Reads as far as the columns, and throws if they do not give the fields. Close it after use. */
  static async open<Name extends string>(
    source: FileSource,
    fields: readonly TableField<Name>[],
    options: TableOptions = {},
  ): Promise<TableFile<Name>> {
    const table = await TableFile.openUnchecked(source, fields, options);
    try {
      table.assertIdsDiffer();
      // A pipe can be read only once, so only its first rows are checked beforehand.
      if (table.sorter.cells.unique && table.input.sizeBytes !== null)
        await (await TableFile.openUnchecked(source, fields, options)).checkAllIds();
      return table;
    } catch (error) {
      await table.close();
      throw error;
    }
  }

  private static async openUnchecked<Name extends string>(
    source: FileSource,
    fields: readonly TableField<Name>[],
    options: TableOptions,
  ): Promise<TableFile<Name>> {
    const input = await InputFile.open(source, options.maxBytes);
    try {
      const matcher = new ColumnMatcher(fields, options);
      const [file, format] = await openFormat(input, matcher, options);
      return new TableFile(input, file, format, new RowSorter(format, matcher, options));
    } catch (error) {
      await input.close();
      throw error;
    }
  }

  /** The totals and other summary rows that were passed over so far. */
  get summaries(): { readonly count: number; readonly firstLines: readonly number[] } {
    return this.sorter.summaries;
  }

  /** Every row that is neither empty nor a summary. Values from `--set` are not among its cells. */
  async *chunks(): AsyncGenerator<readonly TableRow<Name>[], void> {
    yield this.firstRows;
    for await (const rows of this.format.laterRows()) yield this.sorter.sort(rows);
  }

  close(): Promise<void> {
    return this.input.close();
  }

  private async checkAllIds(): Promise<void> {
    try {
      const chunks = this.chunks();
      while (!(await chunks.next()).done) this.assertIdsDiffer();
    } finally {
      await this.close();
    }
  }

  /** The cure is another column in the id, which changes every id. So no row may be billed before. */
  private assertIdsDiffer(): void {
    const { firstClash } = this.sorter.cells;
    if (!firstClash) return;
    throw new UnreadableFileError(
      `Nothing was imported. Line ${firstClash.line} ${firstClash.problem}: add a column that tells them apart, as in --map id=A+B+C`,
    );
  }
}

async function openFormat<Name extends string>(
  input: InputFile,
  matcher: ColumnMatcher<Name>,
  options: TableOptions,
): Promise<[FileProgress, Format<Name>]> {
  if (isWorkbook(input)) {
    const workbook = await Workbook.open(input, options.maxBytes);
    const format = await SheetFormat.open(workbook, matcher, options);
    return [format.file, format];
  }
  if (options.sheet !== undefined) {
    throw new UnreadableFileError(
      `Nothing was imported. ${input.name} is not a workbook: leave out --sheet`,
    );
  }
  const file = await TextFile.open(input, options.encoding);
  return options.delimiter === undefined && JsonLinesFormat.fits(file.firstLines)
    ? [file, new JsonLinesFormat(file, matcher)]
    : [file, new DelimitedFormat(file, matcher, options)];
}
