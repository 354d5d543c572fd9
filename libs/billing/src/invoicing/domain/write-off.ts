import {
  ConflictError,
  formatMoney,
  optional,
  parseFields,
  parsePositiveAmount,
  sum,
  type Day,
  type DecimalInput,
  type Id,
  type Money,
} from '@adtill/kernel';
import { Account } from '../../ledger/domain/account';
import type { LedgerAccount, PostingContext } from '../../ledger/domain/posting';
import {
  describeUse,
  parseReason,
  parseReference,
  referenceConflict,
} from '../../ledger/domain/reference';
import { assertNotReplaced, type StandingInvoice } from './invoice';
import type { Debt } from './settlement';

export const WRITE_OFF_KINDS = ['bad_debt', 'bank_fee'] as const;
export type WriteOffKind = (typeof WRITE_OFF_KINDS)[number];

export const WRITE_OFF_ACCOUNTS: Readonly<Record<WriteOffKind, LedgerAccount>> = {
  bad_debt: 'bad_debts',
  bank_fee: 'bank_fees',
};

export interface WriteOffDraft {
  readonly kind: WriteOffKind;
  /** Null for all that is due. */
  readonly amount: DecimalInput | null;
  readonly reference: string;
  readonly reason: string;
}

interface WriteOffRequest extends Omit<WriteOffDraft, 'amount'> {
  readonly amount: Money | null;
}

/** Part of an invoice, tax included, that will not be paid. */
export interface WriteOff extends WriteOffRequest {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly invoiceId: Id;
  readonly invoiceNumber: string;
  readonly currency: string;
  readonly amount: Money;
  /** The day that its posting counts for. */
  readonly date: Day;
  readonly postingNumber: number;
  readonly createdAt: Date;
  readonly writeBacks: readonly WriteBack[];
}

export type WriteBackCause = 'payment' | 'payment_void' | 'credit_note' | 'void';

/** Undoes part of a write-off. The amount is negative for `payment_void`, which undoes a recovery. */
export interface WriteBack {
  readonly advertiserId: Id;
  readonly writeOffId: Id;
  readonly cause: WriteBackCause;
  /** The payment or the credit note. */
  readonly causeId: Id | null;
  /** Of a void. */
  readonly reason: string | null;
  readonly amount: Money;
  readonly date: Day;
  readonly postingNumber: number;
}

export function parseWriteOff(draft: WriteOffDraft, currency: string): WriteOffRequest {
  const given = parseFields({
    amount: () => optional(draft.amount, (amount) => parsePositiveAmount(amount, currency)),
    reference: () => parseReference(draft.reference),
    reason: () => parseReason(draft.reason),
  });
  return { kind: draft.kind, ...given };
}

export function assertSameWriteOff(first: WriteOff, invoiceId: Id, repeat: WriteOffRequest): void {
  const conflict = (difference: string): ConflictError =>
    referenceConflict(describeUse(first.amount, first.currency, difference));
  if (first.invoiceId !== invoiceId) throw conflict('invoice');
  if (first.amount !== (repeat.amount ?? first.amount)) throw conflict('amount');
  if (first.kind !== repeat.kind) throw conflict('kind');
  if (first.reason !== repeat.reason) throw conflict('reason');
}

/** Otherwise a forgotten amount would show a wholly unpaid invoice as paid, and free its credit. */
export function assertFeeHasPayment({ kind, amount }: WriteOffRequest, debt: Debt): void {
  const takesAll = (amount ?? debt.due) === debt.due;
  if (kind === 'bank_fee' && takesAll && debt.due > 0n && debt.due === debt.owed) {
    throw new ConflictError(
      'nothing_paid',
      `Nothing of ${debt.current.number} is paid, so a bank’s fee cannot be all that is due. Enter the payment first, or give the amount that the bank kept`,
    );
  }
}

/** Never more than is due, so that a write-off cannot turn into funds. */
export function postWriteOff(
  account: Account,
  standing: StandingInvoice,
  request: WriteOffRequest & { readonly id: Id },
  context: PostingContext,
): WriteOff {
  assertNotReplaced(standing);
  const { invoice, amountDue } = standing;
  const { currency } = invoice;
  const amount = request.amount ?? amountDue;
  if (amountDue === 0n)
    throw new ConflictError('nothing_due', `Nothing is due on ${invoice.number}`);
  if (amount > amountDue) {
    throw new ConflictError(
      'exceeds_amount_due',
      `Only ${formatMoney(amountDue, currency)} ${currency} is due on ${invoice.number}`,
    );
  }
  const posting = account.post(
    {
      kind: request.kind,
      entries: { [WRITE_OFF_ACCOUNTS[request.kind]]: amount, receivable: -amount },
      countsOn: account.today(context.now),
      reference: invoice.number,
    },
    context,
  );
  return {
    ...request,
    advertiserId: account.id,
    invoiceId: invoice.id,
    invoiceNumber: invoice.number,
    currency,
    amount,
    date: posting.countsOn,
    postingNumber: posting.number,
    createdAt: context.now,
    writeBacks: [],
  };
}

/** How much of it has not been written back. */
export function remainingOf({ amount, writeBacks }: WriteOff): Money {
  return amount - sum(writeBacks, (writeBack) => writeBack.amount);
}

export function voidOfWriteOff({ writeBacks }: WriteOff): WriteBack | null {
  return writeBacks.find(({ cause }) => cause === 'void') ?? null;
}

export function recoveredOf({ writeBacks }: WriteOff): Money {
  return sum(writeBacks, ({ cause, amount }) =>
    cause === 'payment' || cause === 'payment_void' ? amount : 0n,
  );
}
