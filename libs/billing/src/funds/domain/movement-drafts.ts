import {
  Calendar,
  dayWithin,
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
import type { MovementFacts } from '../../ledger/domain/movement';
import { amountParsers, parseReason, type AmountDraft } from '../../ledger/domain/reference';
import type { PaymentRequest } from './payment';

export interface PaymentDraft extends AmountDraft {
  readonly receivedOn: string | null;
  readonly method: string | null;
  readonly invoiceId: Id | null;
  readonly replaces: Id | null;
}

export interface RefundDraft extends AmountDraft {
  readonly reason: string | null;
}

export interface PromoCreditDraft extends RefundDraft {
  readonly expiresOn: string | null;
}

export interface FeeDraft extends AmountDraft {
  readonly description: string;
  readonly campaignId: Id | null;
}

export const UNLINKED = {
  referenceUse: 1,
  replaces: null,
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
    note: method,
    invoiceId: draft.invoiceId,
    replaces: draft.replaces,
  };
  return { facts, receivedOn };
}

/** The operator's bank may already be a day ahead of the advertiser. */
function parsePastDay(value: string, now: Date): Day {
  const day = parseDay(value);
  if (day > Calendar.of('Pacific/Kiritimati').dayOf(now))
    throw new InvalidError('must not be in the future');
  return day;
}

export function parseRefund(draft: RefundDraft, currency: string, today: Day): MovementFacts {
  const { reason, ...given } = parseFields({
    ...amountParsers(draft, currency),
    reason: () => optional(draft.reason, parseReason),
  });
  return { kind: 'refund', ...UNLINKED, ...given, date: today, note: reason };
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
