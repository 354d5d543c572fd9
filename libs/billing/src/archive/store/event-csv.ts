import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { parse, unparse } from 'papaparse';
import { EVENT_COLUMNS, type EventRecord } from '../domain/event-record';

/** Without it, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
const DIALECT = { delimiter: ',', newline: '\r\n' } as const;

/**
 * A cell that a spreadsheet would run gets an apostrophe in front. So does one that begins with an
 * apostrophe, so that dropping the first always gives the text back. No amount here is negative.
 */
const NEEDS_APOSTROPHE = /^(?:\s*[-=+@－＝＋＠]|['\t\r\n])/;

export function packRecords(records: readonly EventRecord[]): Promise<Buffer> {
  const rows = records.map((record) => EVENT_COLUMNS.map((column) => record[column]));
  const text = unparse([EVENT_COLUMNS, ...rows], {
    ...DIALECT,
    escapeFormulae: NEEDS_APOSTROPHE,
    // Some spreadsheets split at these as well as at commas.
    quotes: (cell: string) => /[;\t]/.test(cell),
  });
  return promisify(gzip)(BYTE_ORDER_MARK + text + DIALECT.newline);
}

export async function unpackRecords(packed: Buffer): Promise<EventRecord[]> {
  const text = (await promisify(gunzip)(packed)).toString();
  return parse<EventRecord>(text, {
    ...DIALECT,
    header: true,
    skipEmptyLines: true,
    transform: (cell) => (cell.startsWith("'") ? cell.slice(1) : cell),
  }).data;
}
