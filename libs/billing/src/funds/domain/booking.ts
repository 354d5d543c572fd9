import { ConflictError, least, optional, parseFields, type Day } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { CardAdjustmentKind, Movement, MovementFacts } from '../../ledger/domain/movement';
import {
  amountParsers,
  describeUse,
  parseReason,
  referenceConflict,
  type AmountDraft,
} from '../../ledger/domain/reference';
import { parsePastDay, UNLINKED } from './movement-drafts';

interface CardAdjustmentDraft extends AmountDraft {
  readonly kind: CardAdjustmentKind;
  readonly date: Day | null;
  readonly reason: string | null;
}

/** The adjustments that give money back to the advertiser, each with the one that it undoes. */
export const UNDONE_KINDS: Readonly<Partial<Record<CardAdjustmentKind, CardAdjustmentKind>>> = {
  card_refund_failed: 'card_refund',
  dispute_won: 'dispute',
};

export function assertCurrency(account: Account, currency: string): void {
  if (currency.toUpperCase() === account.currency) return;
  throw new ConflictError(
    'currency_mismatch',
    `This advertiser’s account is in ${account.currency}, not in ${currency.toUpperCase()}`,
  );
}

/**
 * Finds the movement that a notice repeats, among those with its reference. The day and the invoice
 * do not count, because two notices of the same money may differ in them.
 */
export function findBooked(
  earlier: readonly Movement[],
  facts: MovementFacts,
  currency: string,
): Movement | null {
  const last = earlier.at(-1);
  if (!last) return null;
  const same = earlier.findLast((movement) => differenceFrom(movement, facts) === null);
  if (same) return same;
  throw referenceConflict(describeUse(last.amount, currency, differenceFrom(last, facts)));
}

function differenceFrom(booked: Movement, facts: MovementFacts): string | null {
  if (booked.amount !== facts.amount) return 'amount';
  if (booked.channel !== facts.channel) return 'channel';
  return booked.paymentId === facts.paymentId ? null : 'payment';
}

/** It names its payment's invoice, so that this invoice is the one that is open or paid again. */
export function parseCardAdjustment(
  draft: CardAdjustmentDraft,
  payment: Movement | undefined,
  account: Account,
  now: Date,
): MovementFacts {
  const { date, reason, ...given } = parseFields({
    ...amountParsers(draft, account.currency),
    date: () => optional(draft.date, (day) => parsePastDay(day, now)) ?? account.today(now),
    reason: () => optional(draft.reason, parseReason),
  });
  if (payment?.channel !== 'card')
    throw new ConflictError('unknown_payment', 'No card payment was booked with that reference');
  return {
    kind: draft.kind,
    ...UNLINKED,
    ...given,
    channel: 'card',
    paymentId: payment.id,
    invoiceId: payment.invoiceId,
    date: notBefore(payment, date),
    note: reason,
  };
}

/** A failed refund or a won dispute gives back no more than was taken. */
export function restoring(facts: MovementFacts, taken: Movement | undefined): MovementFacts {
  if (taken?.paymentId !== facts.paymentId) {
    throw new ConflictError(
      'nothing_to_restore',
      'No refund or dispute of this payment was booked with that reference',
    );
  }
  return {
    ...facts,
    amount: least(facts.amount, taken.amount),
    date: notBefore(taken, facts.date),
  };
}

function notBefore(movement: Movement, day: Day): Day {
  return day > movement.date ? day : movement.date;
}
