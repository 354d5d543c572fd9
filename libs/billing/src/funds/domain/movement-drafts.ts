import {
  Calendar,
  ConflictError,
  dayWithin,
  EARLIEST_ZONE,
  InvalidError,
  optional,
  parseDay,
  parseFields,
  parseName,
  type Day,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { Channel, MovementFacts } from '../../ledger/domain/movement';
import { amountParsers, parseReason, type AmountDraft } from '../../ledger/domain/reference';
import type { PaymentRequest } from './payment';

/** Card money is booked only as the card processor reports it. */
export const MANUAL_CHANNELS = ['bank', 'netting'] as const;
export type ManualChannel = (typeof MANUAL_CHANNELS)[number];

export interface PaymentDraft extends AmountDraft {
  readonly channel: Channel;
  readonly receivedOn: string | null;
  readonly method: string | null;
  readonly invoiceId: Id | null;
  readonly replaces: Id | null;
}

export interface RefundDraft extends AmountDraft {
  /** Null if the caller did not say, which means the bank. */
  readonly channel: ManualChannel | null;
  readonly reason: string | null;
}

export interface PromoCreditDraft extends AmountDraft {
  readonly reason: string | null;
  readonly expiresOn: string | null;
}

export interface FeeDraft extends AmountDraft {
  readonly description: string;
  readonly campaignId: Id | null;
}

export const UNLINKED = {
  referenceUse: 1,
  replaces: null,
  channel: null,
  paymentId: null,
  invoiceId: null,
  campaignId: null,
  expiresOn: null,
};

export function parsePayment(draft: PaymentDraft, account: Account, now: Date): PaymentRequest {
  const { receivedOn, method, ...given } = parseFields({
    ...amountParsers(draft, account.currency),
    receivedOn: () => optional(draft.receivedOn, (day) => parsePastDay(day, now)),
    method: () => optional(draft.method, parseName),
  });
  const facts: MovementFacts = {
    kind: 'payment',
    ...UNLINKED,
    ...given,
    date: receivedOn ?? account.today(now),
    channel: draft.channel,
    note: method,
    invoiceId: draft.invoiceId,
    replaces: draft.replaces,
  };
  return { facts, receivedOn };
}

/** The operator's bank may already be a day ahead of the advertiser. */
export function parsePastDay(value: string, now: Date): Day {
  const day = parseDay(value);
  if (day > Calendar.of(EARLIEST_ZONE).dayOf(now))
    throw new InvalidError('must not be in the future');
  return day;
}

export function parseRefund(draft: RefundDraft, currency: string, today: Day): MovementFacts {
  const { reason, ...given } = parseFields({
    ...amountParsers(draft, currency),
    reason: () => optional(draft.reason, parseReason),
  });
  const channel = draft.channel ?? 'bank';
  return { kind: 'refund', ...UNLINKED, ...given, channel, date: today, note: reason };
}

/** A refund to a card is booked from Stripe's notice, so typing it in too would take it out twice. */
export function assertNotCardRefund(draft: RefundDraft, hasPaidByCard: boolean): void {
  if (draft.channel !== null || !hasPaidByCard) return;
  throw new ConflictError(
    'card_payment',
    'This advertiser has paid by card. A refund that you make in Stripe is booked from there, so do not record it here. If you paid this one back another way, give its channel',
  );
}

export function parsePromoCredit(
  draft: PromoCreditDraft,
  currency: string,
  today: Day,
): MovementFacts {
  const { reason, ...given } = parseFields({
    ...amountParsers(draft, currency),
    reason: () => optional(draft.reason, parseReason),
    expiresOn: () => optional(draft.expiresOn, parseDay),
  });
  return { kind: 'promo_credit', ...UNLINKED, ...given, date: today, note: reason };
}

/** Checked after the search for a repeat, so that a retry still succeeds once its grant has expired. */
export function assertUnexpired({ expiresOn, date }: MovementFacts): void {
  if (expiresOn !== null && expiresOn < date)
    throw InvalidError.field('expires_on', 'must not be in the past');
}

export function parseFee(draft: FeeDraft, account: Account, now: Date): MovementFacts {
  const { description, ...given } = parseFields({
    ...amountParsers(draft, account.currency),
    description: () => parseName(draft.description),
  });
  // Another instance, whose clock is ahead, may just have closed this month.
  const date = dayWithin(account.billingMonthOf(account.today(now)), account.today(now));
  return {
    kind: 'fee',
    ...UNLINKED,
    ...given,
    date,
    note: description,
    campaignId: draft.campaignId,
  };
}

/** Promotional credit that reversed events had used comes back as a new grant, which never expires. */
export function returnedPromo(
  reversalId: Id,
  amount: Money,
  reason: string,
  today: Day,
): MovementFacts {
  return {
    kind: 'promo_credit',
    ...UNLINKED,
    amount,
    reference: `reversal:${reversalId}`,
    date: today,
    note: reason,
  };
}
