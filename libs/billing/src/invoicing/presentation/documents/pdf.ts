import { showAmount, showCount, showDay, showMonth } from '@adtill/kernel';
import type { Invoice, InvoiceLine } from '../../domain/invoice';
import {
  BODY,
  columnWidth,
  drawDocument,
  drawLetterhead,
  drawNotice,
  drawTable,
  drawTotals,
  GAP,
  LABEL,
  left,
  right,
  SMALL,
  STRONG,
  styled,
  type Total,
} from './layout';
import { WIDTH, type Cell, type Paragraph, type Sheet } from './sheet';
import {
  conversionNotice,
  lineNotes,
  paidAtIssue,
  paymentTerms,
  howToAddFunds,
  replacementNotice,
  taxLabel,
  taxNotice,
  TITLES,
} from './wording';

/** Nothing but the invoice goes into it, not even the time, so its bytes are always the same. */
export function renderPdf(invoice: Invoice): Promise<Buffer> {
  const title = `${TITLES[invoice.kind]} ${invoice.number}`;
  return drawDocument({ title, author: invoice.seller, date: invoice.issuedOn }, (sheet) => {
    drawHead(sheet, invoice);
    drawLines(sheet, invoice);
    drawTotals(sheet, totalsOf(invoice), invoice.currency);
    drawNotices(sheet, invoice);
  });
}

function drawHead(sheet: Sheet, invoice: Invoice): void {
  const { credits, kind, number, dueAtIssue, dueOn } = invoice;
  const remark = credits ? null : replacementNotice(invoice);
  drawLetterhead(sheet, invoice, { title: TITLES[kind], subtitle: number, remark });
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

function showQuantity({ quantity, unit }: InvoiceLine): string {
  return unit ? `${showCount(quantity)} ${unit}${quantity === 1n ? '' : 's'}` : showCount(quantity);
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
  const rows = lines.map((line) =>
    columns(
      [[line.description, BODY], ...styled(SMALL, lineNotes(line, currency))],
      [showQuantity(line), BODY],
      [showAmount(line.amount, currency), BODY],
    ),
  );
  drawTable(sheet, headings, rows);
}

function totalsOf(invoice: Invoice): Total[] {
  const { currency, credits, writtenOff } = invoice;
  const totals: Total[] = [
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

function drawNotices(sheet: Sheet, invoice: Invoice): void {
  const { credits } = invoice;
  drawNotice(sheet, 'Tax', taxNotice(invoice) ?? conversionNotice(invoice));
  drawNotice(sheet, 'Reason', credits && `${credits.reason}\nReference: ${credits.reference}`);
  drawNotice(sheet, credits ? 'Settlement' : 'Payment', paymentTerms(invoice).join('\n'));
  drawNotice(sheet, 'Adding funds', howToAddFunds(invoice).join('\n') || null);
}
