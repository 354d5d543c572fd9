import {
  ConflictError,
  optional,
  parseFields,
  parseName,
  required,
  sum,
  type Id,
} from '@adtill/kernel';
import type { PostingContext } from '../../ledger/domain/posting';
import { parseReason, parseReference, referenceConflict } from '../../ledger/domain/reference';
import { netOfNotes, type Credit, type CreditableInvoice } from './credit-note';
import {
  assertNotReplaced,
  assertOwn,
  originalIdOf,
  type Invoice,
  type StandingInvoice,
} from './invoice';
import { detailedAmounts } from './invoice-details';
import { datesOfIssue, withDueAtIssue, type IssuingFacts } from './issue-invoice';
import { flatLine } from './lines';
import type { Numbered } from './numbering';
import { remainingOf, type WriteOff } from './write-off';

export interface ReissueDraft {
  readonly reference: string;
  readonly reason: string;
  /** For every line. Null removes theirs, and undefined keeps them. */
  readonly purchaseOrder: string | null | undefined;
}

export function parseReissue(draft: ReissueDraft): ReissueDraft {
  return parseFields({
    reference: () => parseReference(draft.reference),
    reason: () => parseReason(draft.reason),
    purchaseOrder: () =>
      draft.purchaseOrder === undefined ? undefined : optional(draft.purchaseOrder, parseName),
  });
}

/** The id of the invoice that the first request issued. `note` is what has its reference. */
export function repeatedReissue(note: Invoice, invoiceId: Id, { reason }: ReissueDraft): Id {
  const { replacementId, ...credits } = required(note.credits, 'a credit note');
  if (credits.invoiceId !== invoiceId) throw conflictWith(note, 'invoice');
  if (replacementId === null) throw conflictWith(note, 'purpose');
  if (credits.reason !== reason) throw conflictWith(note, 'reason');
  return replacementId;
}

export function assertSameOrder(first: Invoice, { purchaseOrder }: ReissueDraft): void {
  if (
    purchaseOrder !== undefined &&
    first.lines.some((line) => line.purchaseOrder !== purchaseOrder)
  )
    throw conflictWith(first, 'purchase order');
}

function conflictWith({ number }: Invoice, difference: string): ConflictError {
  return referenceConflict(`for ${number}, with another ${difference}`);
}

export function assertReissuable(standing: StandingInvoice, writeOffs: readonly WriteOff[]): void {
  assertOwn(
    standing.invoice,
    'it cannot be reissued. To correct it, void its opening item and import it again',
  );
  assertNotReplaced(standing);
  const { number } = standing.invoice;
  if (standing.status === 'cancelled')
    throw new ConflictError(
      'invoice_cancelled',
      `Credit notes have cancelled ${number}, so nothing is left to reissue`,
    );
  if (sum(writeOffs, remainingOf) > 0n)
    throw new ConflictError(
      'written_off',
      `${number} has a write-off, so it cannot be reissued. Void the write-off first`,
    );
}

/** Credits all that stands of an invoice. The new invoice posts the same revenue again. */
export function cancellingCredit(creditable: CreditableInvoice, notes: readonly Invoice[]): Credit {
  const { invoice } = creditable;
  const credited = notes.map(({ number, subtotal }) =>
    flatLine(invoice.month, `Less credit note ${number}`, -subtotal),
  );
  return {
    lines: [...invoice.lines, ...credited],
    entries: { revenue: netOfNotes(creditable, 'subtotal') },
  };
}

/** Makes the invoice that `note` names as its replacement. `settlement` has the note already. */
export function issueReplacement(
  {
    old,
    note,
    purchaseOrder,
  }: { old: Invoice; note: Invoice } & Pick<ReissueDraft, 'purchaseOrder'>,
  { account, details, settlement }: IssuingFacts,
  numbered: Numbered,
  context: PostingContext,
): Invoice {
  const amounts = detailedAmounts(details, note.subtotal);
  const dates = datesOfIssue(account, details, context.now);
  const { subtotal, tax } = amounts;
  const posted = { countsOn: dates.issuedOn, reference: numbered.number };
  account.post(
    { kind: 'reissue', entries: { receivable: subtotal, revenue: -subtotal }, ...posted },
    context,
  );
  if (tax > 0n)
    account.post({ kind: 'tax', entries: { receivable: tax, tax: -tax }, ...posted }, context);
  const invoice = {
    id: required(note.credits?.replacementId, 'the id of the new invoice'),
    ...numbered,
    ...amounts,
    ...dates,
    advertiserId: account.id,
    month: old.month,
    closesMonth: false,
    isOpening: false,
    lines:
      purchaseOrder === undefined
        ? note.lines
        : note.lines.map((line) => ({ ...line, purchaseOrder })),
    writtenOff: 0n,
    credits: null,
    replaces: {
      invoiceId: old.id,
      invoiceNumber: old.number,
      invoiceIssuedOn: old.issuedOn,
      originalId: originalIdOf(old),
    },
  };
  return withDueAtIssue(invoice, settlement);
}
