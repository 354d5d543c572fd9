import {
  describeColumns,
  quoted,
  TableFile,
  UnreadableFileError,
  type FileOptions,
  type HeldFile,
  type RefusedRow,
} from '@adtill/importing';
import { groupBy, InvalidError, type Day } from '@adtill/kernel';
import { plainWords, type Statement } from '../../domain/statement';
import { isXml } from './camt';
import { readCamtInPool } from './camt-pool';
import { BANK_FIELDS, readTable } from './table';
import { showsDebits } from './table-amounts';

export interface StatementFile {
  readonly statement: Statement;
  /** The rows of a table that cannot be read. CAMT is read whole or not at all. */
  readonly refused: readonly RefusedRow[];
  /** How a table's columns were understood. */
  readonly columns: string | null;
  /** A table's last line, if no line end follows it. */
  readonly unendedLine: number | null;
}

/** Tells the format by the content. Throws an `UnreadableFileError` if nothing can be read. */
export async function readStatementFile(
  file: HeldFile,
  options: FileOptions,
  now: Date,
): Promise<StatementFile> {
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
  return { statement, refused: [], columns: null, unendedLine: null };
}

async function fromTable(file: HeldFile, options: FileOptions, today: Day): Promise<StatementFile> {
  const table = await TableFile.open(file, BANK_FIELDS, options);
  try {
    const { refused, ...content } = await readTable(table, options, today);
    const [first] = refused;
    if (first && content.lines.length + content.pending === 0)
      throw new InvalidError(`has no row that can be read. Line ${first.line}: ${first.detail}`);
    const hasDirection =
      table.format.columns.used.has('direction') || options.set?.has('direction');
    if (!hasDirection && content.lines.every(({ amount }) => amount >= 0n))
      await assertNoDirectionAmong(table.format.columns.ignored, file, options);
    return {
      statement: { name: file.name, format: 'table', ...content },
      refused,
      columns: describeColumns(table, BANK_FIELDS, options.set),
      unendedLine: table.file.unendedLine,
    };
  } finally {
    await table.close();
  }
}

/** Some banks write every amount without a sign, and a debit must never be booked as a credit. */
async function assertNoDirectionAmong(
  columns: readonly string[],
  file: HeldFile,
  options: FileOptions,
): Promise<void> {
  const names = [...groupBy(columns, plainWords).values()].flatMap((like) =>
    like.length > 1 ? [] : like,
  );
  if (names.length === 0) return;
  const fields = names.map((name) => ({ name, required: true }));
  const table = await TableFile.open(file, fields, { ...options, map: undefined, set: undefined });
  await table.close();
  const name = names.find((column) =>
    showsDebits(
      table.firstRows.flatMap((row) =>
        row.problem === undefined ? (row.cells[column] ?? []) : [],
      ),
    ),
  );
  if (name === undefined) return;
  throw new InvalidError(
    `has no amount below zero, and ${quoted(name)} seems to tell debits from credits: name it with --map direction=COLUMN, or pass over it with --set direction=`,
  );
}
