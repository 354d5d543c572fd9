import {
  ConflictError,
  formatMoney,
  required,
  roundDown,
  type Day,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Account } from './account';
import type { Entries, LedgerAccount, PostingContext } from './posting';

/** The kinds of movement that can be voided, each with the kind of its void. */
export const VOID_KINDS = {
  payment: 'void',
  fee: 'fee_void',
  promo_credit: 'promo_void',
  opening_funds: 'opening_funds_void',
  opening_invoice: 'opening_invoice_void',
} as const;
export type VoidableKind = keyof typeof VOID_KINDS;
/** What the card processor reports about a payment after it was made. */
export type CardAdjustmentKind = 'card_refund' | 'card_refund_failed' | 'dispute' | 'dispute_won';
export type MovementKind =
  VoidableKind | (typeof VOID_KINDS)[VoidableKind] | 'refund' | CardAdjustmentKind;

/** The way by which cash came or went. Netting is what a marketplace withholds from a payout. */
export const CHANNELS = ['bank', 'card', 'netting'] as const;
export type Channel = (typeof CHANNELS)[number];

export interface MovementFacts {
  readonly kind: MovementKind;
  readonly amount: Money;
  /** Unique for the advertiser and kind, which makes a retry safe. A void has that of what it voids. */
  readonly reference: string;
  /** 1, or more for a replacement that uses a reference again. A void has that of its payment. */
  readonly referenceUse: number;
  /** The voided payment whose place a payment takes. */
  readonly replaces: Id | null;
  /** Null for a fee, promotional credit or opening item, which move no cash. */
  readonly channel: Channel | null;
  /** The payment that a card adjustment belongs to. */
  readonly paymentId: Id | null;
  /** The day that it counts for. */
  readonly date: Day;
  /** A payment's method, a fee's description, or the reason for a void, refund or credit. */
  readonly note: string | null;
  /** The invoice that a payment is for, that was issued for this one fee, or that was brought over. */
  readonly invoiceId: Id | null;
  readonly campaignId: Id | null;
  readonly expiresOn: Day | null;
}

/** Money that is paid, paid back, granted or charged as a fee, as opposed to what events cost. */
export interface Movement extends MovementFacts {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly postingNumber: number;
  readonly createdAt: Date;
}

/** The bank gets card and withheld money later and in sums, so it waits in a clearing account. */
const CHANNEL_ACCOUNTS: Readonly<Record<Channel, LedgerAccount>> = {
  bank: 'bank',
  card: 'card_clearing',
  netting: 'netting_clearing',
};

/** The kinds that pay invoices or take a payment back, each with its direction. */
const CASH_SIGNS: Readonly<Partial<Record<MovementKind, bigint>>> = {
  payment: 1n,
  void: -1n,
  refund: -1n,
  card_refund: -1n,
  card_refund_failed: 1n,
  dispute: -1n,
  dispute_won: 1n,
  opening_funds: 1n,
  opening_funds_void: -1n,
};

function entriesOf(facts: MovementFacts): Entries {
  const { kind, amount, channel } = facts;
  if (kind === 'promo_credit') return { promo_offset: amount, promo_credit: -amount };
  if (kind === 'promo_void') return { promo_credit: amount, promo_offset: -amount };
  if (kind === 'fee') return { receivable: amount, revenue: -amount };
  if (kind === 'fee_void') return { revenue: amount, receivable: -amount };
  if (kind === 'opening_funds' || kind === 'opening_invoice_void')
    return { opening: amount, receivable: -amount };
  if (kind === 'opening_invoice' || kind === 'opening_funds_void')
    return { receivable: amount, opening: -amount };
  const cash = cashPaidIn(facts);
  return { [CHANNEL_ACCOUNTS[required(channel, 'the channel of cash')]]: cash, receivable: -cash };
}

/**
 * Refuses a refund or fee that the funds do not cover. Never a void or a card adjustment, because
 * that money is already gone.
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
    { kind, entries: entriesOf(facts), countsOn: date, reference, campaignId },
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

/** The kinds that `cashPaidIn` counts. */
export const CASH_KINDS = Object.keys(CASH_SIGNS) as MovementKind[];

export function voidKindOf(kind: MovementKind): MovementKind | null {
  const kinds: Partial<Record<MovementKind, MovementKind>> = VOID_KINDS;
  return kinds[kind] ?? null;
}

type Referenced = Pick<MovementFacts, 'kind' | 'reference' | 'referenceUse'>;

export function isVoidOf(voiding: Referenced, voided: Referenced): boolean {
  return (
    voiding.kind === voidKindOf(voided.kind) &&
    voiding.reference === voided.reference &&
    voiding.referenceUse === voided.referenceUse
  );
}

/** What it adds to the cash that settles invoices: negative if it goes back, zero for a fee or credit. */
export function cashPaidIn({ kind, amount }: Pick<MovementFacts, 'kind' | 'amount'>): Money {
  return (CASH_SIGNS[kind] ?? 0n) * amount;
}
