import { Parser, type ParseResult } from 'papaparse';
import { MAX_ROW_CHARACTERS } from './limits';
import type { Line, RawRow } from './table-types';

const MAX_ROW_LINES = 100;
const OPEN_QUOTE = `has a quote (") that is not closed at the end of its cell, within ${MAX_ROW_LINES} lines; a quote inside a quoted cell is written twice`;

/**
 * Splits lines into trimmed cells. The parser is given one row at a time, so a stray quote costs
 * its own line only: given the whole file, it would take every later row for part of that cell.
 */
export class CellSplitter {
  private readonly parser: Parser;
  private readonly paddedQuotedCell: RegExp;
  /** The lines of a row whose quoted cell is still open. */
  private open: Line[] = [];

  constructor(private readonly delimiter: string) {
    this.parser = new Parser({ delimiter, newline: '\n' });
    const escaped = delimiter.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const padding = delimiter === ' ' ? '' : ' *';
    this.paddedQuotedCell = new RegExp(`(^|${escaped})${padding}((?:"[^"]*"?)+)`, 'g');
  }

  split(lines: readonly Line[]): RawRow[] {
    const rows: RawRow[] = [];
    for (const line of lines) this.take(line, rows);
    return rows;
  }

  finish(): RawRow[] {
    const rows: RawRow[] = [];
    while (this.open.length > 0) this.abandonOpenRow(rows);
    return rows;
  }

  /** The cells of a line taken by itself; none if its quotes are wrong. */
  cellsOf(text: string): string[] {
    const cells = this.parse(text);
    return typeof cells === 'string' ? [] : cells;
  }

  private take(line: Line, rows: RawRow[]): void {
    const first = this.open[0] ?? line;
    const text = first === line ? line.text : [...this.open, line].map((l) => l.text).join('\n');
    const cells = first === line || line.text.includes('"') ? this.parse(text) : 'open';
    if (typeof cells !== 'string') {
      // A closing quote shows that the last cell is whole.
      const mayBeCutOff = line.mayBeCutOff && !text.endsWith('"');
      rows.push({ line: first.number, cells, mayBeCutOff });
      if (first !== line) this.open = [];
      return;
    }
    this.open.push(line);
    const isTooLong = this.open.length >= MAX_ROW_LINES || text.length > MAX_ROW_CHARACTERS;
    if (cells === 'malformed' || isTooLong) this.abandonOpenRow(rows);
  }

  private abandonOpenRow(rows: RawRow[]): void {
    const [first, ...later] = this.open;
    this.open = [];
    if (first) rows.push({ line: first.number, problem: OPEN_QUOTE });
    for (const line of later) this.take(line, rows);
  }

  private parse(text: string): string[] | 'open' | 'malformed' {
    // Most lines have no quotes, and the parser takes several times as long to split them.
    if (!text.includes('"')) return text.split(this.delimiter).map((cell) => cell.trim());
    // In `a, "b"` the parser would keep the quotes as part of the cell.
    const unpadded = text.includes(' "') ? text.replace(this.paddedQuotedCell, '$1$2') : text;
    const { data, errors } = this.parser.parse(`${unpadded}\n`, 0, false) as ParseResult<string[]>;
    if (errors.length === 0) return (data[0] ?? []).map((cell) => cell.trim());
    return errors.every(({ code }) => code === 'MissingQuotes') ? 'open' : 'malformed';
  }
}
