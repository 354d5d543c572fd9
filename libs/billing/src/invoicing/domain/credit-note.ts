import {
  atLeastZero,
  ConflictError,
  formatMoney,
  least,
  required,
  roundDown,
  sum,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { Entries, PostingContext } from '../../ledger/domain/posting';
import { describeUse, referenceConflict } from '../../ledger/domain/reference';
import { taxOn } from '../../ledger/domain/tax';
import type { Credited, Invoice, InvoiceLine } from './invoice';
import { nextNumber, type Numbering } from './issue-invoice';
import { flatLine, usageLine, type Usage } from './lines';
import type { ReversedUsage } from './reversed-usage';

/** An invoice, and the credit notes that it has had. */
export interface CreditableInvoice {
  readonly invoice: Invoice;
  readonly notes: readonly Invoice[];
}

/** What is to be credited before tax, and the ledger accounts to debit for it. */
export interface Credit {
  readonly lines: readonly InvoiceLine[];
  readonly entries: Entries;
}

export type CreditCause = Pick<Credited, 'reason' | 'reference' | 'reversalId'>;

function netOfNotes({ invoice, notes }: CreditableInvoice, figure: 'subtotal' | 'tax'): Money {
  return invoice[figure] - sum(notes, (note) => note[figure]);
}

/** A discount, or a dispute, with no events behind it. */
export function discountCredit(
  creditable: CreditableInvoice,
  amount: Money,
  reason: string,
): Credit {
  const { month, currency } = creditable.invoice;
  const left = netOfNotes(creditable, 'subtotal');
  if (amount > left) {
    throw new ConflictError(
      'exceeds_invoice',
      `Only ${formatMoney(left, currency)} ${currency} of this invoice, before tax, is left to credit`,
    );
  }
  return { lines: [flatLine(month, reason, amount)], entries: { discounts: amount } };
}

export function assertSameDiscount(
  { credits, subtotal, currency }: Invoice,
  repeat: { invoiceId: Id; amount: Money; reason: string },
): void {
  const conflict = (difference: string): ConflictError =>
    referenceConflict(describeUse(subtotal, currency, difference));
  if (credits?.invoiceId !== repeat.invoiceId) throw conflict('invoice');
  if (subtotal !== repeat.amount) throw conflict('amount');
  if (credits.reason !== repeat.reason) throw conflict('reason');
}

/**
 * Credits the difference between the invoice, net of its credit notes, and an invoice for the usage
 * that is left. That can be less than was reversed, because rounding and discounts gave some back.
 */
export function reversalCredit(
  creditable: CreditableInvoice,
  left: readonly Usage[],
  reversed: readonly ReversedUsage[],
): Credit {
  const { currency, lines: invoiced } = creditable.invoice;
  const fees = sum(invoiced, ({ unit, amount }) => (unit === null ? amount : 0n));
  const again = fees + sum(left, ({ cash }) => roundDown(cash, currency));
  const subtotal = atLeastZero(netOfNotes(creditable, 'subtotal') - again);

  const drops = reversed.map(({ campaignId, month, units, cash }) => {
    const isSame = (other: { campaignId: Id | null; month: string }): boolean =>
      other.campaignId === campaignId && other.month === month;
    const usage = required(left.find(isSame), 'the usage of reversed events');
    const line =
      invoiced.find((other) => other.unit !== null && isSame(other)) ?? usageLine(usage, currency);
    return {
      ...line,
      quantity: units,
      promo: 0n,
      amount: roundDown(usage.cash + cash, currency) - roundDown(usage.cash, currency),
    };
  });
  let unassigned = subtotal;
  const lines = drops.flatMap((line) => {
    const amount = least(line.amount, unassigned);
    unassigned -= amount;
    return amount > 0n ? [{ ...line, amount }] : [];
  });

  const revenue = sum(reversed, ({ cash }) => cash);
  const dropped = sum(drops, ({ amount }) => amount);
  return {
    lines,
    entries: { revenue, rounding: dropped - revenue, discounts: subtotal - dropped },
  };
}

/**
 * The note's tax is the invoice's remaining tax less the tax on its remaining subtotal. Taxing each
 * note by itself would round each, and the notes would not add up to the invoice.
 */
export function issueCreditNote(
  {
    id,
    creditable,
    credit,
    cause,
  }: { id: Id; creditable: CreditableInvoice; credit: Credit; cause: CreditCause },
  account: Account,
  numbering: Numbering,
  context: PostingContext,
): Invoice {
  const { invoice } = creditable;
  const numbered = nextNumber('credit_note', numbering);
  const subtotal = sum(credit.lines, ({ amount }) => amount);
  const tax =
    netOfNotes(creditable, 'tax') -
    taxOn(netOfNotes(creditable, 'subtotal') - subtotal, invoice.taxRate, invoice.currency);
  const issuedOn = account.today(context.now);
  const entries = { ...credit.entries, tax, receivable: -(subtotal + tax) };
  account.post(
    { kind: 'credit_note', entries, countsOn: issuedOn, reference: numbered.number },
    context,
  );
  return {
    ...invoice,
    id,
    ...numbered,
    closesMonth: false,
    issuedOn,
    dueOn: issuedOn,
    overdueAt: context.now,
    paymentInstructions: null,
    lines: credit.lines,
    subtotal,
    tax,
    total: subtotal + tax,
    writtenOff: 0n,
    dueAtIssue: 0n,
    credits: {
      ...cause,
      invoiceId: invoice.id,
      invoiceNumber: invoice.number,
      invoiceIssuedOn: invoice.issuedOn,
    },
  };
}

/**
 * For a reversal that rounding or a discount has already refunded. It corrects revenue, and moves
 * no cash.
 */
export function postCreditWithoutNote(
  account: Account,
  { entries }: Credit,
  reference: string,
  context: PostingContext,
): void {
  if (entries.revenue)
    account.post(
      { kind: 'write_off', entries, countsOn: account.today(context.now), reference },
      context,
    );
}
