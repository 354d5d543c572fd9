import {
  ConflictError,
  formatMoney,
  parsePositiveAmount,
  parseText,
  type DecimalInput,
  type Money,
} from '@adtill/kernel';
import type { MovementFacts, MovementKind } from './movement';

export interface AmountDraft {
  readonly amount: DecimalInput;
  readonly reference: string;
}

export const parseReference = (value: string): string => parseText(value, 128).trim();
export const parseReason = (value: string): string => parseText(value, 500).trim();

export function amountParsers(
  draft: AmountDraft,
  currency: string,
): { amount: () => Money; reference: () => string } {
  return {
    amount: () => parsePositiveAmount(draft.amount, currency),
    reference: () => parseReference(draft.reference),
  };
}

// A known reference is a repeat only if the content is the same too. Otherwise the caller means
// something else, and answering with the first would drop it without a word.

const NOTE_NAMES: Readonly<Record<MovementKind, string>> = {
  payment: 'method',
  void: 'reason',
  refund: 'reason',
  card_refund: 'reason',
  card_refund_failed: 'reason',
  dispute: 'reason',
  dispute_won: 'reason',
  promo_credit: 'reason',
  promo_void: 'reason',
  fee: 'description',
  fee_void: 'reason',
  opening_funds: 'note',
  opening_funds_void: 'reason',
  opening_invoice: 'note',
  opening_invoice_void: 'reason',
};

/**
 * Names the first field that differs, or gives null. The date is not compared, because it defaults
 * to today and a retry may come tomorrow. Nor is a note that the repeat leaves out.
 */
export function differenceBetween(first: MovementFacts, repeat: MovementFacts): string | null {
  if (first.amount !== repeat.amount) return 'amount';
  if (first.channel !== repeat.channel) return 'channel';
  if (first.kind === 'fee') {
    // A fee's own invoice gets a new id with each attempt.
    if ((first.invoiceId === null) !== (repeat.invoiceId === null)) return 'choice of invoice';
  } else if (first.invoiceId !== repeat.invoiceId) return 'invoice';
  if (first.campaignId !== repeat.campaignId) return 'campaign';
  if (first.expiresOn !== repeat.expiresOn) return 'expiry';
  return repeat.note === null || repeat.note === first.note ? null : NOTE_NAMES[first.kind];
}

export function assertRepeat(first: MovementFacts, repeat: MovementFacts, currency: string): void {
  const difference = differenceBetween(first, repeat);
  if (difference === null) return;
  throw referenceConflict(describeUse(first.amount, currency, difference));
}

/** A void has no reference of its own, so its reason tells a repeat. */
export function assertSameVoid(what: string, first: string | null, repeat: string): void {
  if (first !== repeat)
    throw new ConflictError(
      'already_voided',
      `This ${what} was already voided, for another reason`,
    );
}

/** Completes "This reference was already used". */
export function describeUse(amount: Money, currency: string, difference: string | null): string {
  const use = `for ${formatMoney(amount, currency)} ${currency}`;
  return difference === null || difference === 'amount'
    ? use
    : `${use}, with another ${difference}`;
}

export function referenceConflict(
  use: string,
  advice = 'If this is a new one, give it a reference of its own',
): ConflictError {
  return new ConflictError(
    'reference_conflict',
    `This reference was already used ${use}. ${advice}`,
  );
}
