import { showAmount, type Day, type Money } from '@adtill/kernel';
import type { Party } from '../../domain/invoice';
import type { Letterhead } from '../../domain/invoice-details';
import { addressLines } from '../address-lines';
import { Sheet, WIDTH, type Cell, type Paragraph, type Style } from './sheet';

// The parts that all of the seller's PDFs share.

const INK = '#1a202c';
const ACCENT = '#1e3a5f';
const HAIRLINE = '#d5dae1';
const TITLE: Style = { size: 22, color: ACCENT, isBold: true };
const NAME: Style = { size: 10, color: INK, isBold: true };
export const BODY: Style = { size: 9, color: INK };
export const STRONG: Style = { ...BODY, isBold: true };
export const SMALL: Style = { size: 7.5, color: '#566070' };
export const LABEL: Style = { ...SMALL, isBold: true };

export const GAP = 16;
const PADDING = 6;
const HALF = (WIDTH - GAP) / 2;

export type Total = readonly [label: string, amount: Money, style: Style];

/** Every page has the title and its number at the foot. */
export function drawDocument(
  { title, author, date }: { title: string; author: Party; date: Day },
  draw: (sheet: Sheet) => void,
): Promise<Buffer> {
  const sheet = new Sheet({
    Title: title,
    Author: author.legalName,
    Creator: 'Adtill',
    CreationDate: new Date(date),
  });
  draw(sheet);
  return sheet.finish((page, pages) => [
    left(0, WIDTH - 100, [title, SMALL]),
    right(WIDTH, 100, [`Page ${page} of ${pages}`, SMALL]),
  ]);
}

export function left(x: number, width: number, ...paragraphs: Paragraph[]): Cell {
  return { x, width, paragraphs };
}

export function right(end: number, width: number, ...paragraphs: Paragraph[]): Cell {
  return { x: end - width, width, paragraphs, isFlushRight: true };
}

export function styled(style: Style, texts: readonly (string | null | undefined)[]): Paragraph[] {
  return texts.flatMap((text): Paragraph[] => (text ? [[text, style]] : []));
}

export function drawLetterhead(
  sheet: Sheet,
  { seller, buyer, buyerReference }: Letterhead,
  { title, subtitle, remark }: { title: string; subtitle: string; remark?: string | null },
): void {
  const reference = styled(BODY, [buyerReference && `Your reference: ${buyerReference}`]);
  sheet.row([
    left(0, WIDTH, [title, TITLE], [subtitle, { ...BODY, size: 12 }], ...styled(BODY, [remark])),
  ]);
  sheet.skip(GAP);
  sheet.rule(ACCENT);
  sheet.skip(GAP);
  sheet.row([
    left(0, HALF, ['From', LABEL], ...describeParty(seller)),
    left(HALF + GAP, HALF, ['To', LABEL], ...describeParty(buyer), ...reference),
  ]);
  sheet.skip(1.5 * GAP);
}

function describeParty(party: Party): Paragraph[] {
  const { legalName, taxId, email, contact } = party;
  return [
    [legalName, NAME],
    ...styled(BODY, [
      ...addressLines(party),
      taxId && `Tax ID: ${taxId}`,
      contact?.name && `Contact: ${contact.name}`,
      contact?.email ?? email,
      contact?.phone,
    ]),
  ];
}

/** Figures are never broken, so their columns are as wide as the widest. */
export function columnWidth(sheet: Sheet, figures: readonly string[], style: Style): number {
  return figures.reduce((widest, text) => Math.max(widest, sheet.widthOf(text, style) + 1), 75);
}

/** The headings are repeated on each page. */
export function drawTable(sheet: Sheet, headings: readonly Cell[], rows: readonly Cell[][]): void {
  for (const [index, cells] of rows.entries()) {
    const height = sheet.heightOf(cells) + 2 * PADDING + (index === 0 ? GAP : 0);
    const isPageFull = !sheet.hasRoomFor(height);
    if (isPageFull) sheet.turnPage();
    if (isPageFull || index === 0) {
      sheet.row(headings);
      sheet.skip(PADDING / 2);
      sheet.rule(ACCENT);
    }
    sheet.skip(PADDING);
    sheet.row(cells);
    sheet.skip(PADDING);
    sheet.rule(HAIRLINE);
  }
}

export function drawTotals(sheet: Sheet, totals: readonly Total[], currency: string): void {
  const figures = totals.map(([, amount]) => showAmount(amount, currency));
  const amountWidth = columnWidth(sheet, figures, STRONG);
  const x = Math.min(HALF + GAP, WIDTH - amountWidth - 140);
  if (!sheet.hasRoomFor(totals.length * 22 + PADDING)) sheet.turnPage();
  sheet.skip(PADDING);
  for (const [label, amount, style] of totals) {
    if (style === STRONG) sheet.rule(ACCENT, x);
    sheet.skip(4);
    sheet.row([
      left(x, WIDTH - amountWidth - x, [label, style]),
      right(WIDTH, amountWidth, [showAmount(amount, currency), style]),
    ]);
    sheet.skip(4);
  }
}

export function drawNotice(sheet: Sheet, heading: string, text: string | null): void {
  if (text === null) return;
  sheet.skip(GAP);
  if (!sheet.hasRoomFor(3 * GAP)) sheet.turnPage();
  sheet.row([left(0, WIDTH, [heading, LABEL], ...styled(BODY, text.split(/[\r\n]+/)))]);
}
