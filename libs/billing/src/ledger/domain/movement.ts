import {
  ConflictError,
  formatMoney,
  roundDown,
  type Day,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Account } from './account';
import type { Entries, PostingContext } from './posting';

/** The kinds of movement that can be voided, each with the kind of its void. */
export const VOID_KINDS = { payment: 'void', fee: 'fee_void', promo_credit: 'promo_void' } as const;
export type VoidableKind = keyof typeof VOID_KINDS;
export type MovementKind = VoidableKind | (typeof VOID_KINDS)[VoidableKind] | 'refund';

export interface MovementFacts {
  readonly kind: MovementKind;
  readonly amount: Money;
  /** Unique for the advertiser and kind, which makes a retry safe. A void has that of what it voids. */
  readonly reference: string;
  /** 1, or more for a replacement that uses a reference again. A void has that of its payment. */
  readonly referenceUse: number;
  /** The voided payment whose place a payment takes. */
  readonly replaces: Id | null;
  /** The day that it counts for. */
  readonly date: Day;
  /** A payment's method, a fee's description, or the reason for a void, refund or credit. */
  readonly note: string | null;
  /** The invoice that a payment is for, or that was issued for this one fee. */
  readonly invoiceId: Id | null;
  readonly campaignId: Id | null;
  readonly expiresOn: Day | null;
}

/** Money that finance moves by hand, as opposed to what events cost. */
export interface Movement extends MovementFacts {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly postingNumber: number;
  readonly createdAt: Date;
}

const ENTRIES: Readonly<Record<MovementKind, (amount: Money) => Entries>> = {
  payment: (amount) => ({ bank: amount, receivable: -amount }),
  void: (amount) => ({ receivable: amount, bank: -amount }),
  refund: (amount) => ({ receivable: amount, bank: -amount }),
  promo_credit: (amount) => ({ promo_offset: amount, promo_credit: -amount }),
  promo_void: (amount) => ({ promo_credit: amount, promo_offset: -amount }),
  fee: (amount) => ({ receivable: amount, revenue: -amount }),
  fee_void: (amount) => ({ revenue: amount, receivable: -amount }),
};

/**
 * Refuses a refund or fee that the funds do not cover. Never a void, because that money is already
 * gone.
 */
export function postMovement(
  account: Account,
  id: Id,
  facts: MovementFacts,
  context: PostingContext,
): Movement {
  const { kind, amount, reference, date, campaignId, expiresOn } = facts;
  if (kind === 'refund')
    assertCovered(amount, account.refundable, account.currency, 'unused cash can be refunded');
  if (kind === 'fee')
    assertCovered(
      amount,
      account.cashAvailable,
      account.currency,
      'cash and credit is left for a fee',
    );
  if (kind === 'promo_credit') account.addGrant({ reference, remaining: amount, expiresOn });
  if (kind === 'promo_void') account.removeGrant(reference);
  const posting = account.post(
    { kind, entries: ENTRIES[kind](amount), countsOn: date, reference, campaignId },
    context,
  );
  return {
    ...facts,
    id,
    advertiserId: account.id,
    postingNumber: posting.number,
    createdAt: context.now,
  };
}

function assertCovered(amount: Money, limit: Money, currency: string, what: string): void {
  if (amount <= limit) return;
  throw new ConflictError(
    'insufficient_funds',
    `Only ${formatMoney(roundDown(limit, currency), currency)} ${currency} of ${what}`,
  );
}

export function voidKindOf(kind: MovementKind): MovementKind | null {
  const kinds: Partial<Record<MovementKind, MovementKind>> = VOID_KINDS;
  return kinds[kind] ?? null;
}

export function isVoidOf(voiding: Movement, voided: Movement): boolean {
  return (
    voiding.kind === voidKindOf(voided.kind) &&
    voiding.reference === voided.reference &&
    voiding.referenceUse === voided.referenceUse
  );
}

/** What it adds to the cash that settles invoices: negative for a void or refund, zero for a fee or credit. */
export function cashPaidIn({ kind, amount }: Pick<MovementFacts, 'kind' | 'amount'>): Money {
  return ENTRIES[kind](amount).bank ?? 0n;
}
