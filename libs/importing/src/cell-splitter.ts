import { Parser, type ParseResult } from 'papaparse';
import type { Line } from './table-types';
import { MAX_ROW_CHARACTERS } from './text-file';

export const MAX_ROW_LINES = 100;

/** `cells` is null where the quotes that open on `line` are not properly closed. */
export interface SplitRow {
  readonly line: number;
  readonly cells: string[] | null;
}

/**
 * Splits lines into trimmed cells. The parser is given one row at a time, so a stray quote costs
 * its own line only: given the whole file, it would take every later row for part of that cell.
 */
export class CellSplitter {
  private readonly parser: Parser;
  private readonly paddedQuotedCell: RegExp;
  /** The lines of a row whose quoted cell is still open. */
  private open: Line[] = [];

  constructor(delimiter: string) {
    this.parser = new Parser({ delimiter, newline: '\n' });
    const escaped = delimiter.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const padding = delimiter === ' ' ? '' : ' *';
    this.paddedQuotedCell = new RegExp(`(^|${escaped})${padding}((?:"[^"]*"?)+)`, 'g');
  }

  split(lines: readonly Line[]): SplitRow[] {
    const rows: SplitRow[] = [];
    for (const line of lines) this.take(line, rows);
    return rows;
  }

  finish(): SplitRow[] {
    const rows: SplitRow[] = [];
    while (this.open.length > 0) this.abandonOpenRow(rows);
    return rows;
  }

  /** The cells of a line taken by itself; none if its quotes are wrong. */
  cellsOf(text: string): string[] {
    const cells = this.parse(text);
    return typeof cells === 'string' ? [] : cells;
  }

  private take(line: Line, rows: SplitRow[]): void {
    const first = this.open[0] ?? line;
    const text = first === line ? line.text : [...this.open, line].map((l) => l.text).join('\n');
    const cells = first === line || line.text.includes('"') ? this.parse(text) : 'open';
    if (typeof cells !== 'string') {
      rows.push({ line: first.number, cells });
      if (first !== line) this.open = [];
      return;
    }
    this.open.push(line);
    const isTooLong = this.open.length >= MAX_ROW_LINES || text.length > MAX_ROW_CHARACTERS;
    if (cells === 'malformed' || isTooLong) this.abandonOpenRow(rows);
  }

  private abandonOpenRow(rows: SplitRow[]): void {
    const [first, ...later] = this.open;
    this.open = [];
    if (first) rows.push({ line: first.number, cells: null });
    for (const line of later) this.take(line, rows);
  }

  private parse(text: string): string[] | 'open' | 'malformed' {
    // In `a, "b"` the parser would keep the quotes as part of the cell.
    const unpadded = text.includes(' "') ? text.replace(this.paddedQuotedCell, '$1$2') : text;
    const { data, errors } = this.parser.parse(`${unpadded}\n`, 0, false) as ParseResult<string[]>;
    if (errors.length === 0) return (data[0] ?? []).map((cell) => cell.trim());
    return errors.every(({ code }) => code === 'MissingQuotes') ? 'open' : 'malformed';
  }
}
