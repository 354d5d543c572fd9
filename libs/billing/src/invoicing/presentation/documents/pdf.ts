import type { Money } from '@adtill/kernel';
import type { Invoice, InvoiceLine, Party } from '../../domain/invoice';
import { addressLines } from '../address-lines';
import { Sheet, WIDTH, type Cell, type Paragraph, type Style } from './sheet';
import {
  conversionNotice,
  lineNotes,
  paidAtIssue,
  paymentTerms,
  replacementNotice,
  showAmount,
  showCount,
  showDay,
  showMonth,
  taxLabel,
  taxNotice,
  TITLES,
} from './wording';

const INK = '#1a202c';
const ACCENT = '#1e3a5f';
const HAIRLINE = '#d5dae1';
const TITLE: Style = { size: 22, color: ACCENT, isBold: true };
const NAME: Style = { size: 10, color: INK, isBold: true };
const BODY: Style = { size: 9, color: INK };
const STRONG: Style = { ...BODY, isBold: true };
const SMALL: Style = { size: 7.5, color: '#566070' };
const LABEL: Style = { ...SMALL, isBold: true };

const GAP = 16;
const PADDING = 6;
const HALF = (WIDTH - GAP) / 2;

/** Nothing but the invoice goes into it, not even the time, so its bytes are always the same. */
export function renderPdf(invoice: Invoice): Promise<Buffer> {
  const title = `${TITLES[invoice.kind]} ${invoice.number}`;
  const sheet = new Sheet({
    Title: title,
    Author: invoice.seller.legalName,
    Creator: 'Adtill',
    CreationDate: new Date(invoice.issuedOn),
  });
  drawHead(sheet, invoice);
  drawLines(sheet, invoice);
  drawTotals(sheet, invoice);
  drawNotices(sheet, invoice);
  return sheet.finish((page, pages) => [
    left(0, WIDTH - 100, [title, SMALL]),
    right(WIDTH, 100, [`Page ${page} of ${pages}`, SMALL]),
  ]);
}

function left(x: number, width: number, ...paragraphs: Paragraph[]): Cell {
  return { x, width, paragraphs };
}

function right(end: number, width: number, ...paragraphs: Paragraph[]): Cell {
  return { x: end - width, width, paragraphs, isFlushRight: true };
}

function styled(style: Style, texts: readonly (string | null | undefined)[]): Paragraph[] {
  return texts.flatMap((text): Paragraph[] => (text ? [[text, style]] : []));
}

function drawHead(sheet: Sheet, invoice: Invoice): void {
  const { buyerReference, credits, kind, number, dueAtIssue, dueOn } = invoice;
  const reference = styled(BODY, [buyerReference && `Your reference: ${buyerReference}`]);
  const replacement = styled(BODY, [credits ? null : replacementNotice(invoice)]);
  sheet.row([
    left(0, WIDTH, [TITLES[kind], TITLE], [number, { ...BODY, size: 12 }], ...replacement),
  ]);
  sheet.skip(GAP);
  sheet.rule(ACCENT);
  sheet.skip(GAP);
  sheet.row([
    left(0, HALF, ['From', LABEL], ...describeParty(invoice.seller)),
    left(HALF + GAP, HALF, ['To', LABEL], ...describeParty(invoice.buyer), ...reference),
  ]);
  sheet.skip(1.5 * GAP);
  const due: [string, string] = dueAtIssue > 0n ? ['Due on', showDay(dueOn)] : ['Status', 'Paid'];
  const facts: [string, string][] = [
    ['Issued on', showDay(invoice.issuedOn)],
    ['Period', showMonth(invoice.month)],
    credits ? ['Credits invoice', credits.invoiceNumber] : due,
    ['Currency', invoice.currency],
  ];
  const step = (WIDTH + GAP) / facts.length;
  sheet.row(
    facts.map(([label, fact], index) =>
      left(index * step, step - GAP, [label, LABEL], [fact, BODY]),
    ),
  );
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

function showQuantity({ quantity, unit }: InvoiceLine): string {
  return unit ? `${showCount(quantity)} ${unit}${quantity === 1n ? '' : 's'}` : showCount(quantity);
}

/** Figures are never broken, so their columns are as wide as the widest. */
function columnWidth(sheet: Sheet, figures: readonly string[], style: Style): number {
  return figures.reduce((widest, text) => Math.max(widest, sheet.widthOf(text, style) + 1), 75);
}

function drawLines(sheet: Sheet, { lines, currency }: Invoice): void {
  const amounts = lines.map(({ amount }) => showAmount(amount, currency));
  const amountWidth = columnWidth(sheet, amounts, BODY);
  const quantityWidth = columnWidth(sheet, lines.map(showQuantity), BODY);
  const quantityEnd = WIDTH - amountWidth - GAP;
  const columns = (description: Paragraph[], quantity: Paragraph, amount: Paragraph): Cell[] => [
    left(0, quantityEnd - quantityWidth - GAP, ...description),
    right(quantityEnd, quantityWidth, quantity),
    right(WIDTH, amountWidth, amount),
  ];
  const headings = columns(
    [['Description', LABEL]],
    ['Quantity', LABEL],
    [`Amount (${currency})`, LABEL],
  );

  for (const [index, line] of lines.entries()) {
    const cells = columns(
      [[line.description, BODY], ...styled(SMALL, lineNotes(line, currency))],
      [showQuantity(line), BODY],
      [showAmount(line.amount, currency), BODY],
    );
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

function totalsOf(invoice: Invoice): [label: string, amount: Money, style: Style][] {
  const { currency, credits, writtenOff } = invoice;
  const totals: ReturnType<typeof totalsOf> = [
    ['Subtotal', invoice.subtotal, BODY],
    [taxLabel(invoice), invoice.tax, BODY],
    [`${credits ? 'Total credited' : 'Total'} (${currency})`, invoice.total, STRONG],
  ];
  if (credits) return totals;
  const paid = paidAtIssue(invoice);
  if (writtenOff > 0n) totals.push(['Rounding, not charged', -writtenOff, BODY]);
  if (paid > 0n) totals.push(['Already paid', -paid, BODY]);
  return [...totals, [`Amount due (${currency})`, invoice.dueAtIssue, STRONG]];
}

function drawTotals(sheet: Sheet, invoice: Invoice): void {
  const totals = totalsOf(invoice);
  const figures = totals.map(([, amount]) => showAmount(amount, invoice.currency));
  const amountWidth = columnWidth(sheet, figures, STRONG);
  const x = Math.min(HALF + GAP, WIDTH - amountWidth - 140);
  if (!sheet.hasRoomFor(totals.length * 22 + PADDING)) sheet.turnPage();
  sheet.skip(PADDING);
  for (const [label, amount, style] of totals) {
    if (style === STRONG) sheet.rule(ACCENT, x);
    sheet.skip(4);
    sheet.row([
      left(x, WIDTH - amountWidth - x, [label, style]),
      right(WIDTH, amountWidth, [showAmount(amount, invoice.currency), style]),
    ]);
    sheet.skip(4);
  }
}

function drawNotices(sheet: Sheet, invoice: Invoice): void {
  const { credits } = invoice;
  const notices: [heading: string, text: string | null][] = [
    ['Tax', taxNotice(invoice) ?? conversionNotice(invoice)],
    ['Reason', credits && `${credits.reason}\nReference: ${credits.reference}`],
    [credits ? 'Settlement' : 'Payment', paymentTerms(invoice).join('\n')],
  ];
  for (const [heading, text] of notices) {
    if (text === null) continue;
    sheet.skip(GAP);
    if (!sheet.hasRoomFor(3 * GAP)) sheet.turnPage();
    sheet.row([left(0, WIDTH, [heading, LABEL], ...styled(BODY, text.split(/[\r\n]+/)))]);
  }
}
