import { inGroupsOfFour, required, showAmount, showCount, showDay } from '@adtill/kernel';
import type { OpenItem, OpenItemsLetter } from '../../domain/open-items';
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
import { waysToPay } from './wording';

export function renderOpenItemsPdf(letter: OpenItemsLetter): Promise<Buffer> {
  const { asOf, currency, seller, totalDue, totalOverdue } = letter;
  const day = showDay(asOf);
  const totals: Total[] = [
    ['Overdue', totalOverdue, BODY],
    ['Not yet due', totalDue - totalOverdue, BODY],
    [`Total due (${currency})`, totalDue, STRONG],
  ];
  const reference = inGroupsOfFour(required(letter.buyer.paymentReference, 'a reference'));
  const request = [
    'Please quote the invoice numbers when you pay.',
    `Or quote ${reference}, and the oldest are settled first.`,
    ...waysToPay(letter),
  ];
  return drawDocument({ title: `Open items as of ${day}`, author: seller, date: asOf }, (sheet) => {
    drawLetterhead(sheet, letter, { title: 'Open items', subtitle: `As of ${day}` });
    drawItems(sheet, letter);
    drawTotals(sheet, totals, currency);
    drawNotice(sheet, 'Payment', totalDue > 0n ? request.join('\n') : 'Nothing is due.');
  });
}

function drawItems(sheet: Sheet, { items, currency }: OpenItemsLetter): void {
  const totals = items.map(({ total }) => showAmount(total, currency));
  const amountWidth = columnWidth(sheet, totals, BODY);
  const step = (WIDTH - 2 * amountWidth - GAP) / 3;
  const columns = (texts: readonly Paragraph[][], total: Paragraph, due: Paragraph): Cell[] => [
    ...texts.map((paragraphs, index) => left(index * step, step - GAP, ...paragraphs)),
    right(WIDTH - amountWidth - GAP, amountWidth, total),
    right(WIDTH, amountWidth, due),
  ];
  const headings = columns(
    ['Invoice', 'Issued on', 'Due on'].map((heading) => [[heading, LABEL]]),
    [`Total (${currency})`, LABEL],
    [`Due (${currency})`, LABEL],
  );
  const rows = items.map((item) =>
    columns(
      [
        [[item.number, BODY]],
        [[showDay(item.issuedOn), BODY]],
        [[showDay(item.dueOn), BODY], ...styled(SMALL, [overdueNote(item)])],
      ],
      [showAmount(item.total, currency), BODY],
      [showAmount(item.amountDue, currency), BODY],
    ),
  );
  drawTable(sheet, headings, rows);
}

function overdueNote({ daysOverdue: days }: OpenItem): string | null {
  return days === 0 ? null : `${showCount(BigInt(days))} ${days === 1 ? 'day' : 'days'} overdue`;
}
