import {
  describeColumns,
  holdFile,
  TableFile,
  UnreadableFileError,
  type FileOptions,
  type FileSource,
  type HeldFile,
  type RefusedRow,
} from '@adtill/importing';
import { InvalidError, type Day } from '@adtill/kernel';
import type { Statement } from '../../domain/statement';
import { isXml } from './camt';
import { readCamtInPool } from './camt-pool';
import { MAX_STATEMENT_BYTES } from './limits';
import { BANK_FIELDS, readTable } from './table';

export interface StatementFile {
  readonly statement: Statement;
  /** The rows of a table that cannot be read. CAMT is read whole or not at all. */
  readonly refused: readonly RefusedRow[];
  /** How a table's columns were understood. */
  readonly columns: string | null;
  /** A table's last line, if no line end follows it. */
  readonly unendedLine: number | null;
  /** The totals of a table, which were skipped. */
  readonly summaries: TableFile<string>['summaries'];
}

/** Tells the format by the content. Throws an `UnreadableFileError` if nothing can be read. */
export async function readStatementFile(
  source: FileSource,
  options: FileOptions,
  now: Date,
): Promise<StatementFile> {
  const file = await holdFile(source, MAX_STATEMENT_BYTES);
  const today = now.toISOString().slice(0, 10);
  try {
    return await (isXml(file.bytes) ? fromCamt(file, options) : fromTable(file, options, today));
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    throw new UnreadableFileError(`Nothing was imported. ${file.name} ${error.message}`);
  }
}

async function fromCamt({ name, bytes }: HeldFile, options: FileOptions): Promise<StatementFile> {
  const content = await readCamtInPool({ bytes, encoding: options.encoding });
  const statement = { name, format: 'camt.053', layout: 'camt.053', ...content } as const;
  return {
    statement,
    refused: [],
    columns: null,
    unendedLine: null,
    summaries: { count: 0, firstLines: [] },
  };
}

async function fromTable(file: HeldFile, options: FileOptions, today: Day): Promise<StatementFile> {
  const table = await TableFile.open(file, BANK_FIELDS, {
    ...options,
    maxBytes: MAX_STATEMENT_BYTES,
  });
  try {
    const { refused, ...content } = await readTable(table, options, today);
    const [first] = refused;
    if (first && content.lines.length + content.pending === 0)
      throw new InvalidError(`has no row that can be read. Line ${first.line}: ${first.detail}`);
    return {
      statement: { name: file.name, format: 'table', ...content },
      refused,
      columns: describeColumns(table, BANK_FIELDS, options.set),
      unendedLine: table.file.unendedLine,
      summaries: table.summaries,
    };
  } finally {
    await table.close();
  }
}
