import {
  required,
  SYSTEM,
  toValues,
  type EventFacts,
  type Money,
  type Month,
  type NewEvent,
} from '@adtill/kernel';
import {
  CreditNoteIssued,
  ExchangeRateSet,
  InvoiceIssued,
  InvoiceOverdue,
  InvoiceReissued,
  InvoiceWrittenBack,
  InvoiceWrittenOff,
  MonthClosed,
  ReminderDue,
  SellerChanged,
  type DocumentFacts,
  type InvoiceFacts,
  type WriteOffFacts,
} from '../../billing.events';
import { Account } from '../../ledger/domain/account';
import { aboutAccount } from '../../ledger/domain/event-builders';
import type { ExchangeRate } from './exchange-rate';
import type { Invoice, StandingInvoice } from './invoice';
import { reminderTimeOf } from './reminders';
import type { Seller } from './seller';
import type { WriteBack, WriteOff } from './write-off';

export function monthClosing(account: Account, through: Month): NewEvent {
  return MonthClosed.create({
    ...aboutAccount(account),
    before: { closed_through: account.state.closedThrough },
    after: { closed_through: through },
  });
}

export function issuing(invoice: Invoice): NewEvent {
  if (!invoice.credits) return InvoiceIssued.create(withAmountDue(invoice, invoice.dueAtIssue));
  const { invoiceId, invoiceNumber, reason } = invoice.credits;
  const facts = aboutDocument(invoice);
  const after = { ...facts.after, ...toValues({ invoiceId, invoiceNumber, reason }) };
  return CreditNoteIssued.create({ ...facts, after });
}

export function fallingOverdue({ invoice, amountDue }: StandingInvoice): NewEvent {
  return { ...InvoiceOverdue.create(withAmountDue(invoice, amountDue)), by: SYSTEM };
}

export function reminding({ invoice, amountDue }: StandingInvoice, daysOverdue: number): NewEvent {
  const facts = withAmountDue(invoice, amountDue);
  const timing = toValues({ daysOverdue, remindAt: reminderTimeOf(invoice, daysOverdue) });
  return { ...ReminderDue.create({ ...facts, after: { ...facts.after, ...timing } }), by: SYSTEM };
}

export function sellerChange(before: Seller | null, after: Seller): NewEvent {
  const detailsOf = ({ version, ...details }: Seller): Omit<Seller, 'version'> => details;
  return SellerChanged.create({
    subjectId: 'seller',
    subjectName: after.legalName,
    advertiserId: null,
    before: before && toValues(detailsOf(before)),
    after: toValues(detailsOf(after)),
  });
}

export function exchangeRateChange(before: ExchangeRate | null, after: ExchangeRate): NewEvent {
  return ExchangeRateSet.create({
    subjectId: `${after.month}/${after.currency}`,
    subjectName: `${after.currency} in ${after.month}`,
    advertiserId: null,
    before: before && toValues(before),
    after: toValues(after),
  });
}

function withAmountDue(invoice: Invoice, amountDue: Money): EventFacts<null, InvoiceFacts> {
  const facts = aboutDocument(invoice);
  const due = toValues({ dueOn: invoice.dueOn, amountDue }, invoice.currency);
  return { ...facts, after: { ...facts.after, ...due } };
}

function aboutDocument(invoice: Invoice): EventFacts<null, DocumentFacts> {
  const { id, advertiserId, number, month, issuedOn, currency, subtotal, tax, total } = invoice;
  const after = toValues({ number, month, issuedOn, currency, subtotal, tax, total }, currency);
  return { subjectId: id, subjectName: number, advertiserId, before: null, after };
}

export function writingOff(writeOff: WriteOff): NewEvent {
  const facts = aboutWriteOff(writeOff, writeOff);
  return InvoiceWrittenOff.create({ ...facts, after: { ...facts.after, reason: writeOff.reason } });
}

export function writingBack(writeOff: WriteOff, writeBack: WriteBack): NewEvent {
  const facts = aboutWriteOff(writeOff, writeBack);
  const { cause, reason } = writeBack;
  return InvoiceWrittenBack.create({ ...facts, after: { ...facts.after, cause, reason } });
}

function aboutWriteOff(
  { id, advertiserId, invoiceId, invoiceNumber, kind, currency, reference }: WriteOff,
  { amount, date }: Pick<WriteOff, 'amount' | 'date'>,
): EventFacts<null, WriteOffFacts> {
  const after = toValues({ writeOffId: id, kind, amount, currency, date, reference }, currency);
  return { subjectId: invoiceId, subjectName: invoiceNumber, advertiserId, before: null, after };
}

export function reissuing(note: Invoice, replacement: Invoice): NewEvent {
  const { invoiceId, invoiceNumber, reference, reason } = required(note.credits, 'a credit note');
  return InvoiceReissued.create({
    subjectId: invoiceId,
    subjectName: invoiceNumber,
    advertiserId: note.advertiserId,
    before: null,
    after: toValues({
      replacedBy: replacement.id,
      replacedByNumber: replacement.number,
      creditNoteId: note.id,
      reference,
      reason,
    }),
  });
}
