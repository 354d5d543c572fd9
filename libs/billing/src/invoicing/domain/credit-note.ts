import { ConflictError, formatMoney, sum, type Id, type Money } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { Entries, PostingContext } from '../../ledger/domain/posting';
import { describeUse, referenceConflict } from '../../ledger/domain/reference';
import { taxOn } from '../../ledger/domain/tax';
import { conversionOfCredit } from './exchange-rate';
import { assertOwn, type Credited, type Invoice, type InvoiceLine } from './invoice';
import { flatLine } from './lines';
import type { Numbered } from './numbering';

/** An invoice, and the sums of the credit notes that it has had. */
export interface CreditableInvoice {
  readonly invoice: Invoice;
  readonly credited: Pick<Invoice, 'subtotal' | 'tax'>;
}

/** What is to be credited before tax, and the ledger accounts to debit for it. */
export interface Credit {
  readonly lines: readonly InvoiceLine[];
  readonly entries: Entries;
}

type CreditCause = Pick<Credited, 'reason' | 'reference' | 'reversalId'> &
  Partial<Pick<Credited, 'replacementId'>>;

export interface Crediting {
  readonly creditable: CreditableInvoice;
  readonly credit: Credit;
  readonly cause: CreditCause;
}

export function netOfNotes(
  { invoice, credited }: CreditableInvoice,
  figure: 'subtotal' | 'tax',
): Money {
  return invoice[figure] - credited[figure];
}

/** A discount, or a dispute, with no events behind it. */
export function discountCredit(
  creditable: CreditableInvoice,
  amount: Money,
  reason: string,
): Credit {
  assertOwn(
    creditable.invoice,
    'its tax is not known and it cannot be credited here. Credit it there, then void its opening item and import it again, less the credit',
  );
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
  if (credits.replacementId !== null) throw conflict('purpose');
  if (subtotal !== repeat.amount) throw conflict('amount');
  if (credits.reason !== repeat.reason) throw conflict('reason');
}

/**
 * The note's tax is the invoice's remaining tax less the tax on its remaining subtotal. Taxing each
 * note by itself would round each, and the notes would not add up to the invoice.
 */
export function issueCreditNote(
  { id, creditable, credit, cause }: Crediting & { readonly id: Id },
  account: Account,
  numbered: Numbered,
  context: PostingContext,
): Invoice {
  const { invoice } = creditable;
  const subtotal = sum(credit.lines, ({ amount }) => amount);
  const left = { subtotal: netOfNotes(creditable, 'subtotal'), tax: netOfNotes(creditable, 'tax') };
  const tax = left.tax - taxOn(left.subtotal - subtotal, invoice.taxRate, invoice.currency);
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
    conversion:
      invoice.conversion && conversionOfCredit(left, { subtotal, tax }, invoice.conversion),
    writtenOff: 0n,
    dueAtIssue: 0n,
    replaces: null,
    credits: {
      replacementId: null,
      ...cause,
      invoiceId: invoice.id,
      invoiceNumber: invoice.number,
      invoiceIssuedOn: invoice.issuedOn,
    },
  };
}
