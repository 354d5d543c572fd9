import {
  aboutImport,
  formatMoney,
  toValues,
  type EventType,
  type Id,
  type NewEvent,
} from '@adtill/kernel';
import { BankStatementImported, NothingImported, type BankLineState } from '../../payments.events';
import type { BankLine } from './bank-line';
import type { ImportedStatement, StatementSummary } from './imported-statement';

export function statementImport({ id, createdAt, ...summary }: ImportedStatement): NewEvent {
  return BankStatementImported.create({
    subjectId: id,
    subjectName: summary.name,
    advertiserId: null,
    before: null,
    after: toValues(summary),
  });
}

export function importWithoutNews(id: Id, { name, ...summary }: StatementSummary): NewEvent {
  const run = { kind: 'bank', file: name, complete: true, ...toValues(summary) };
  return NothingImported.create(aboutImport(id, run));
}

/** It belongs to no advertiser, because a line can be of several, and shows what a stranger wrote. */
export function lineChange(
  type: EventType<BankLineState, BankLineState>,
  before: BankLine,
  after: BankLine,
): NewEvent {
  const { id, date, amount, currency, counterparty } = after;
  const from = counterparty === null ? '' : `, ${counterparty}`;
  return type.create({
    subjectId: id,
    subjectName: `${date}, ${formatMoney(amount, currency)} ${currency}${from}`,
    advertiserId: null,
    before: stateOf(before),
    after: stateOf(after),
  });
}

/** As the line will be once billing has confirmed it. */
function stateOf({ status, note, parts }: BankLine): BankLineState {
  if (status === 'ignored') return { status, note, parts: [] };
  if (status === 'unmatched' || status === 'reopening')
    return { status: 'unmatched', note, parts: [] };
  return {
    status: 'booked',
    note,
    parts: parts.map(({ kind, paymentAmount, paymentCurrency, ...part }) => {
      const amount = `${formatMoney(paymentAmount, paymentCurrency)} ${paymentCurrency}`;
      if (kind !== 'new') return `${amount} as ${kind} payment ${String(part.paymentId)}`;
      return `${amount} to ${part.invoiceId ? `invoice ${part.invoiceId}` : `advertiser ${part.advertiserId}`}`;
    }),
  };
}
