import { showDay, type Day, type Id } from '@adtill/kernel';
import { money, type EmailText, type Paragraph } from './email-text';
import { fromSeller, letter, linkTo, paymentDetails, type Letterhead } from './letter';

/** An invoice as it stands when the email is sent. */
interface StandingInvoice {
  readonly invoiceId: Id;
  readonly number: string;
  readonly currency: string;
  readonly total: string;
  readonly amountDue: string;
  readonly dueOn: Day;
  readonly status: 'open' | 'overdue' | keyof typeof SETTLED;
}

interface CreditNote {
  readonly number: string;
  readonly invoice_number: string;
  readonly currency: string;
  readonly total: string;
  readonly reason: string;
}

/** What the advertiser is told of an invoice with nothing due. It is not told of a write-off. */
const SETTLED = {
  paid: 'It is paid in full. Nothing is due.',
  cancelled: 'It has since been cancelled. Nothing is due on it.',
  uncollectible: null,
};

export function invoiceText(to: Letterhead, invoice: StandingInvoice): EmailText {
  const { number, currency, total, amountDue, dueOn, status } = invoice;
  return letter(to, `Invoice ${number}${fromSeller(to)}`, [
    `Your invoice ${number} for ${money(total, currency)} is attached.`,
    ...(status === 'open' || status === 'overdue'
      ? [
          amountDue !== total && 'Part of it is settled already.',
          `Please pay ${money(amountDue, currency)} by ${showDay(dueOn)}, quoting ${number}.`,
          paymentDetails(to, number),
        ]
      : [SETTLED[status]]),
    linkToInvoice(to, invoice),
  ]);
}

export function reminderText(to: Letterhead, invoice: StandingInvoice): EmailText {
  const { number, currency, total, amountDue, dueOn } = invoice;
  return letter(to, `Reminder: invoice ${number}${fromSeller(to)} is overdue`, [
    `Invoice ${number} for ${money(total, currency)} was due on ${showDay(dueOn)}.`,
    `Please pay the ${money(amountDue, currency)} that is still due, quoting ${number}.`,
    paymentDetails(to, number),
    linkToInvoice(to, invoice),
    'If you have paid in the last few days, thank you. You need not do anything.',
  ]);
}

export function creditNoteText(to: Letterhead, note: CreditNote): EmailText {
  const amount = money(note.total, note.currency);
  return letter(to, `Credit note ${note.number}${fromSeller(to)}`, [
    `Your credit note ${note.number} is attached. It credits ${amount} against invoice ${note.invoice_number}.`,
    `Reason: ${note.reason}`,
  ]);
}

function linkToInvoice(to: Letterhead, { invoiceId }: StandingInvoice): Paragraph {
  return linkTo(to, 'The invoice in your account:', `/invoices/${invoiceId}`);
}
