import { unparse, type UnparseConfig } from 'papaparse';
import stringWidth from 'string-width';
import type { ReportCell, Column, Report, ReportRow } from './report';

export type ReportFormat = 'json' | 'csv' | 'table';

interface Layout<Row> {
  readonly start: string;
  readonly batch: (rows: readonly Row[]) => string;
  readonly between: string;
  readonly end: (maxLagMs: number) => string;
  /** Stands in for the batches of a report that has no rows. */
  readonly empty: string;
}

/** Yields nothing before the first rows are read, so that an early failure leaves no output. */
export async function* formatReport<Row extends ReportRow<Row>>(
  { columns, rows }: Report<Row>,
  format: ReportFormat,
  cancellable: { readonly maxLagMs: number },
): AsyncGenerator<string> {
  const { start, batch, between, end, empty } = { json, csv, table }[format](columns);
  let hasStarted = false;
  for await (const next of rows) {
    if (next.length === 0) continue;
    yield (hasStarted ? between : start) + batch(next);
    hasStarted = true;
  }
  yield (hasStarted ? '' : start + empty) + end(cancellable.maxLagMs);
}

function json<Row extends ReportRow<Row>>(columns: readonly Column<Row>[]): Layout<Row> {
  const names = columns.map(({ name }) => name);
  return {
    start: '{"data":[',
    batch: (rows) => JSON.stringify(rows, names).slice(1, -1),
    between: ',',
    end: (maxLagMs) => `],"max_lag_ms":${maxLagMs}}\n`,
    empty: '',
  };
}

/** Without it, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
const CSV: UnparseConfig = {
  newline: '\r\n',
  // The library's own pattern would spoil negative amounts, and misses text of several lines.
  escapeFormulae: /^(?!-\d+(?:\.\d+)?$)(?:\s*[-=+@－＝＋＠]|[\t\r\n])/,
  // Some spreadsheets split at these as well as at commas.
  quotes: (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell),
};

function csv<Row extends ReportRow<Row>>(columns: readonly Column<Row>[]): Layout<Row> {
  const lines = (cells: ReportCell[][]): string => `${unparse(cells, CSV)}\r\n`;
  return {
    start: BYTE_ORDER_MARK + lines([columns.map(({ name }) => name)]),
    batch: (rows) => lines(rows.map((row) => columns.map(({ name }) => row[name]))),
    between: '',
    end: () => '',
    empty: '',
  };
}

/** Each batch has its own heading and widths, as the rows that follow are not known yet. */
function table<Row extends ReportRow<Row>>(columns: readonly Column<Row>[]): Layout<Row> {
  const batch = (rows: readonly Row[]): string => {
    const aligned = columns.map(({ name, isNumber }) =>
      align([name, ...rows.map((row) => printable(row[name]))], isNumber),
    );
    return Array.from({ length: rows.length + 1 }, (_, line) => {
      const cells = aligned.map((column) => column[line]);
      return `${cells.join('  ').trimEnd()}\n`;
    }).join('');
  };
  return { start: '', batch, between: '\n', end: () => '', empty: 'No rows.\n' };
}

function align(cells: readonly string[], toTheRight: boolean): string[] {
  const measured = cells.map((text) => ({ text, width: stringWidth(text) }));
  const widest = Math.max(...measured.map(({ width }) => width));
  return measured.map(({ text, width }) => {
    const gap = ' '.repeat(widest - width);
    return toTheRight ? gap + text : text + gap;
  });
}

/** Spells out what would command the terminal, break the line or turn its direction. */
function printable(cell: ReportCell): string {
  return String(cell ?? '-').replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
