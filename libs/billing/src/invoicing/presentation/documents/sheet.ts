import { buffer } from 'node:stream/consumers';
import { entryOf } from '@adtill/kernel';
import PDFDocument from 'pdfkit';
import type { Face } from './fonts';
import { breakLines } from './line-breaks';
import { runsOf, type Run } from './text-runs';

export interface Style {
  readonly size: number;
  readonly color: string;
  readonly isBold?: boolean;
}

export type Paragraph = readonly [text: string, style: Style];

/** Paragraphs, one below the other. Lengths are in points, and `x` counts from the left margin. */
export interface Cell {
  readonly x: number;
  readonly width: number;
  readonly isFlushRight?: boolean;
  readonly paragraphs: readonly Paragraph[];
}

const A4 = { width: 595.28, height: 841.89 };
const MARGIN = 50;
const BOTTOM = A4.height - 70;
const LEADING = 1.45;

export const WIDTH = A4.width - 2 * MARGIN;

/**
 * pdfkit shapes and caches each word, but lays words out from left to right. With a `features`
 * option, even an empty one, it shapes the whole run, uncached, which right-to-left text needs.
 */
function textOptions({ isRightToLeftScript, text }: Run): PDFKit.Mixins.TextOptions {
  const isShapedWhole = isRightToLeftScript && text.includes(' ');
  return { lineBreak: false, baseline: 'alphabetic', ...(isShapedWhole && { features: [] }) };
}

/** A4 pages that are filled from the top, a row of cells at a time. */
export class Sheet {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly widths = new Map<string, number>();
  private readonly faces = new Set<Face>();
  private page = 0;
  private y = MARGIN;

  constructor(info: PDFKit.DocumentInfo) {
    const options = { size: 'A4', margin: 0, bufferPages: true, displayTitle: true, lang: 'en' };
    // An empty name keeps pdfkit from loading its default font.
    this.pdf = new PDFDocument({ ...options, info, font: '' });
  }

  widthOf(line: string, style: Style): number {
    const { size, isBold = false } = style;
    return entryOf(this.widths, `${size} ${isBold} ${line}`, () =>
      runsOf(line, isBold).reduce(
        (width, run) => width + this.select(run, style).widthOfString(run.text, textOptions(run)),
        0,
      ),
    );
  }

  heightOf(cells: readonly Cell[]): number {
    const heights = cells.map((cell) =>
      this.linesOf(cell).reduce((height, [, { size }]) => height + size * LEADING, 0),
    );
    return Math.max(0, ...heights);
  }

  hasRoomFor(height: number): boolean {
    return this.y + height <= BOTTOM;
  }

  turnPage(): void {
    if (this.page + 1 === this.pdf.bufferedPageRange().count) this.pdf.addPage();
    this.moveTo(this.page + 1, MARGIN);
  }

  skip(height: number): void {
    this.y += height;
  }

  rule(color: string, x = 0): void {
    this.pdf.moveTo(MARGIN + x, this.y).lineTo(MARGIN + WIDTH, this.y);
    this.pdf.lineWidth(0.6).stroke(color);
  }

  /** A cell that reaches the foot of the page goes on at the top of the next. */
  row(cells: readonly Cell[]): void {
    const start = { page: this.page, y: this.y };
    let end = start;
    for (const cell of cells) {
      this.moveTo(start.page, start.y);
      for (const line of this.linesOf(cell)) {
        if (!this.hasRoomFor(line[1].size * LEADING)) this.turnPage();
        this.write(cell, line);
      }
      if (this.page > end.page || (this.page === end.page && this.y > end.y))
        end = { page: this.page, y: this.y };
    }
    this.moveTo(end.page, end.y);
  }

  finish(footer: (page: number, pages: number) => readonly Cell[]): Promise<Buffer> {
    const { count } = this.pdf.bufferedPageRange();
    for (let page = 0; page < count; page++) {
      for (const cell of footer(page + 1, count)) {
        this.moveTo(page, BOTTOM + 22);
        for (const line of this.linesOf(cell)) this.write(cell, line);
      }
    }
    this.pdf.end();
    return buffer(this.pdf);
  }

  private moveTo(page: number, y: number): void {
    this.pdf.switchToPage(page);
    this.page = page;
    this.y = y;
  }

  private write(cell: Cell, [line, style]: Paragraph): void {
    let x = MARGIN + cell.x + (cell.isFlushRight ? cell.width - this.widthOf(line, style) : 0);
    for (const run of runsOf(line, style.isBold ?? false)) {
      this.select(run, style).fillColor(style.color);
      this.pdf.text(run.text, x, this.y + style.size, textOptions(run));
      // pdfkit has measured the run, and moved past it.
      x = this.pdf.x;
    }
    this.y += style.size * LEADING;
  }

  private select({ face }: Run, { size }: Style): PDFKit.PDFDocument {
    // pdfkit takes an open font too, though its types do not say so.
    if (!this.faces.has(face)) this.pdf.registerFont(face.file, face.open() as unknown as Buffer);
    this.faces.add(face);
    return this.pdf.font(face.file, size);
  }

  private linesOf({ paragraphs, width }: Cell): Paragraph[] {
    return paragraphs.flatMap(([text, style]) =>
      breakLines(text, width, (part) => this.widthOf(part, style)).map((line): Paragraph => [
        line,
        style,
      ]),
    );
  }
}
