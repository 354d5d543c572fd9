import { UnreadableFileError, type FileProgress, type RawCell } from '../table-types';
import type { Attributes, XmlVisitor } from './archive';
import { readCell, TextCollector, type StoredCell } from './cell-values';
import type { Sheet, Workbook } from './workbook';

const MAX_COLUMNS = 1_000;
const MAX_MERGES = 1_000_000;
const MERGE = /<(?:\w{1,20}:)?mergeCell ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']/g;
const MAX_MERGE_CHARACTERS = 64;
const MERGED = { fault: 'is merged with the cell above: unmerge it, and fill in each row' };

export interface SheetRow {
  readonly line: number;
  readonly cells: RawCell[];
}

/** Cells of one column that are shown as one. Only the first holds the value. */
interface Merge {
  readonly column: number;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** Reads one sheet's rows in flat memory. */
export class SheetReader implements XmlVisitor, FileProgress {
  bytesRead = 0;
  readonly sizeBytes = this.workbook.archive.sizeOf(this.sheet.path) ?? null;
  readonly unendedLine = null;
  private rowsRead: SheetRow[] = [];
  private row: SheetRow = { line: 0, cells: [] };
  private column = -1;
  private cell: StoredCell | null = null;
  private isInValue = false;
  private readonly inlineText = new TextCollector();
  /** Those that start further down, the nearest last. */
  private merges: Merge[] = [];
  /** The last line of the merge that each column is in. */
  private readonly mergedThrough = new Map<number, number>();

  constructor(
    private readonly workbook: Workbook,
    private readonly sheet: Sheet,
  ) {}

  /**
   * Merges are listed below the rows, and an empty cell would take a default. This quick pass also
   * checks the whole sheet for damage before any row is imported.
   */
  async findMerges(): Promise<void> {
    let rest = '';
    for await (const piece of this.workbook.archive.texts(this.sheet.path)) {
      const text = rest + piece;
      for (const [, letters = '', first, last] of text.includes('mergeCell')
        ? text.matchAll(MERGE)
        : []) {
        const merge = {
          column: columnOf(letters),
          firstLine: Number(first),
          lastLine: Number(last),
        };
        if (merge.lastLine > merge.firstLine && merge.column < MAX_COLUMNS) this.merges.push(merge);
      }
      if (this.merges.length > MAX_MERGES) throw this.tooMany(`${MAX_MERGES} merged cells`);
      rest = text.slice(-MAX_MERGE_CHARACTERS);
    }
    this.merges.sort((a, b) => b.firstLine - a.firstLine);
  }

  /** The rows that have any value. */
  async *rows(): AsyncGenerator<SheetRow[], void> {
    for await (const length of this.workbook.archive.visit(this.sheet.path, this)) {
      this.bytesRead += length;
      yield this.rowsRead;
      this.rowsRead = [];
    }
  }

  open(tag: string, { r: address, t: type = 'n', s: style = '0' }: Attributes): void {
    if (tag === 'row') {
      this.row = { line: Number(address) || this.row.line + 1, cells: [] };
      this.column = -1;
    } else if (tag === 'c') {
      this.column = address ? columnOf(address) : this.column + 1;
      this.cell = { type, style: Number(style), value: null, isFormula: false };
    } else if (this.cell) {
      this.isInValue = tag === 'v';
      if (tag === 'v') this.cell.value = '';
      if (tag === 'f') this.cell.isFormula = true;
      this.inlineText.open(tag);
    }
  }

  text(text: string): void {
    if (this.cell && this.isInValue) this.cell.value = (this.cell.value ?? '') + text;
    else this.inlineText.text(text);
  }

  close(tag: string): void {
    this.isInValue = false;
    this.inlineText.close(tag);
    if (tag === 'is' && this.cell) this.cell.value = this.inlineText.take();
    if (tag === 'c' && this.cell) {
      this.put(this.column, readCell(this.cell, this.workbook.context));
      this.cell = null;
    }
    if (tag === 'row' && this.row.cells.length > 0) {
      this.markMerged();
      this.rowsRead.push(this.row);
    }
  }

  private put(column: number, cell: RawCell): void {
    if (cell === '') return;
    if (column >= MAX_COLUMNS) throw this.tooMany(`${MAX_COLUMNS} columns`);
    const { cells } = this.row;
    while (cells.length < column) cells.push('');
    cells[column] = cell;
  }

  private markMerged(): void {
    const { line } = this.row;
    for (let next = this.merges.at(-1); next && next.firstLine < line; next = this.merges.at(-1)) {
      this.mergedThrough.set(next.column, next.lastLine);
      this.merges.pop();
    }
    for (const [column, lastLine] of this.mergedThrough) {
      if (lastLine >= line) this.put(column, MERGED);
      else this.mergedThrough.delete(column);
    }
  }

  private tooMany(what: string): UnreadableFileError {
    return new UnreadableFileError(
      `A sheet of ${this.workbook.archive.name} has more than ${what}`,
    );
  }
}

/** From zero, for an address such as `AB12`. */
function columnOf(address: string): number {
  let column = 0;
  for (let place = 0; address.charCodeAt(place) >= 65; place++)
    column = column * 26 + (address.charCodeAt(place) & 31);
  return Math.max(column - 1, 0);
}
