import { ConflictError, least, sum, type Day, type Money } from '@adtill/kernel';
import { Account } from '../../ledger/domain/account';
import type { Movement } from '../../ledger/domain/movement';
import type { PostingContext } from '../../ledger/domain/posting';
import type { Invoice } from './invoice';
import {
  remainingOf,
  voidOfWriteOff,
  WRITE_OFF_ACCOUNTS,
  WRITE_OFF_KINDS,
  type WriteBack,
  type WriteOff,
} from './write-off';

export interface WriteBackDraft extends Pick<
  WriteBack,
  'cause' | 'causeId' | 'reason' | 'amount' | 'date'
> {
  readonly writeOff: WriteOff;
}

/** Cash that comes or goes under a payment's id: all of it, or what a card adjustment moves. */
export type PaymentPart = Pick<Movement, 'id' | 'advertiserId' | 'invoiceId' | 'amount' | 'date'>;

/** A payment first settles what is still due. The rest recovers what was written off. */
export function recoveries(
  writeOffs: readonly WriteOff[],
  payment: PaymentPart,
  dueBefore: Money,
): WriteBackDraft[] {
  return divide(payment.amount - dueBefore, writeOffs, remainingOf).map((part) => ({
    ...part,
    cause: 'payment',
    causeId: payment.id,
    reason: null,
    date: payment.date,
  }));
}

/** What a payment recovered is written off again, as far as taking it back leaves it due. */
export function undoneRecoveries(
  writeOffs: readonly WriteOff[],
  payment: PaymentPart,
  dueAfter: Money,
): WriteBackDraft[] {
  const recovered = ({ writeBacks }: WriteOff): Money =>
    sum(writeBacks, ({ causeId, amount }) => (causeId === payment.id ? amount : 0n));
  const standing = writeOffs.filter((writeOff) => !voidOfWriteOff(writeOff));
  return divide(least(dueAfter, payment.amount), standing, recovered).map(
    ({ writeOff, amount }) => ({
      writeOff,
      amount: -amount,
      cause: 'payment_void',
      causeId: payment.id,
      reason: null,
      date: payment.date,
    }),
  );
}

/** A credit note first undoes the write-offs, so that only what was paid comes back as funds. */
export function writeBacksForNote(writeOffs: readonly WriteOff[], note: Invoice): WriteBackDraft[] {
  return divide(note.total, writeOffs, remainingOf).map((part) => ({
    ...part,
    cause: 'credit_note',
    causeId: note.id,
    reason: null,
    date: note.issuedOn,
  }));
}

export function writeBackForVoid(writeOff: WriteOff, reason: string, date: Day): WriteBackDraft {
  const amount = remainingOf(writeOff);
  if (amount === 0n) {
    throw new ConflictError(
      'nothing_left',
      'Payments or credit notes have undone this write-off, so nothing is left to void',
    );
  }
  return { writeOff, cause: 'void', causeId: null, reason, amount, date };
}

export function postWriteBack(
  account: Account,
  { writeOff, ...draft }: WriteBackDraft,
  context: PostingContext,
): WriteBack {
  const { kind, invoiceNumber: reference, date: writtenOffOn } = writeOff;
  const { cause, amount, date } = draft;
  const kinds = {
    payment: 'recovery',
    payment_void: kind,
    credit_note: 'write_back',
    void: 'write_back',
  } as const;
  const posting = account.post(
    {
      kind: kinds[cause],
      entries: { receivable: amount, [WRITE_OFF_ACCOUNTS[kind]]: -amount },
      // A payment can be entered late, with a date before the write-off.
      countsOn: date > writtenOffOn ? date : writtenOffOn,
      reference,
    },
    context,
  );
  return {
    ...draft,
    advertiserId: account.id,
    writeOffId: writeOff.id,
    date: posting.countsOn,
    postingNumber: posting.number,
  };
}

/** Bad debts come before bank fees, since a bank keeps its fee whatever is paid later. */
function divide(
  total: Money,
  writeOffs: readonly WriteOff[],
  limitOf: (writeOff: WriteOff) => Money,
): { writeOff: WriteOff; amount: Money }[] {
  let left = total;
  return WRITE_OFF_KINDS.flatMap((kind) =>
    writeOffs.filter((other) => other.kind === kind),
  ).flatMap((writeOff) => {
    const amount = least(left, limitOf(writeOff));
    if (amount <= 0n) return [];
    left -= amount;
    return [{ writeOff, amount }];
  });
}
