import { DAY_MS, HOUR_MS, type Id, type Money } from '@adtill/kernel';
import type { CardDetails, CardToken, Mode } from './card';
import {
  bookingProblem,
  entryKey,
  withMovements,
  type CardEntry,
  type StripeMovement,
} from './card-entry';

export const CARD_PAYMENT_KINDS = ['checkout', 'automatic'] as const;
export const CARD_PAYMENT_STATUSES = ['pending', 'paid', 'failed', 'expired'] as const;
export type CardPaymentStatus = (typeof CARD_PAYMENT_STATUSES)[number];

/** An inquiry by the card's bank is one too, although it takes no money. */
interface Dispute {
  readonly id: string;
  readonly status: string;
  readonly reason: string;
}

/** What is to be charged, and for whom. */
export interface CardPaymentRequest {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly kind: (typeof CARD_PAYMENT_KINDS)[number];
  readonly mode: Mode;
  /** Once it is paid, these two are what Stripe says. */
  readonly amount: Money;
  readonly currency: string;
  readonly invoiceId: Id | null;
  readonly saveCard: boolean;
}

/** One attempt to charge a card, and all that Stripe has since said about it. */
export interface CardPayment extends CardPaymentRequest {
  readonly status: CardPaymentStatus;
  readonly sessionId: string | null;
  readonly checkoutUrl: string | null;
  readonly returnUrl: string | null;
  readonly intentId: string | null;
  /** The saved card that an automatic top-up charges. */
  readonly token: CardToken | null;
  readonly cardLabel: string | null;
  /** Why the card was not charged. */
  readonly failure: string | null;
  readonly entries: readonly CardEntry[];
  readonly disputes: readonly Dispute[];
  /** Why money that has moved is not in the books. */
  readonly problem: string | null;
  readonly createdAt: Date;
  readonly paidAt: Date | null;
  /** When Stripe is next asked about it. Null means that nothing is left to do. */
  readonly checkAt: Date | null;
  /** How often it was checked on schedule since its last notice. The pauses grow with this. */
  readonly checks: number;
  /** Counts Stripe's notices, so that one which arrives during a check is not lost. */
  readonly notices: number;
}

export interface PaidReport {
  readonly state: 'paid';
  readonly intentId: string;
  readonly payment: StripeMovement;
  readonly card: CardDetails | null;
  /** Set if Stripe has kept the card. */
  readonly token: CardToken | null;
  /** In an order in which they can be booked. */
  readonly adjustments: readonly StripeMovement[];
  readonly disputes: readonly Dispute[];
}

/** How a payment stands at Stripe. `unconfirmed` is a charge that is prepared and not yet made. */
export type StripeReport =
  | { readonly state: 'pending' | 'unconfirmed' | 'expired' | 'unknown' }
  | { readonly state: 'failed'; readonly message: string }
  | PaidReport;

const FIRST_PAUSE_MS = 5_000;
const LONGEST_PAUSE_MS = 60_000;
/** Most checkouts that are unpaid for long were abandoned. */
const LONGEST_PAUSE_IF_UNPAID_MS = HOUR_MS;
/** A key of another Stripe account knows none of the payments. Someone may yet put the right one back. */
const UNKNOWN_FOR_MS = 3 * DAY_MS;

export function newCardPayment(request: CardPaymentRequest, now: Date): CardPayment {
  return {
    ...request,
    status: 'pending',
    sessionId: null,
    checkoutUrl: null,
    returnUrl: null,
    intentId: null,
    token: null,
    cardLabel: null,
    failure: null,
    entries: [],
    disputes: [],
    problem: null,
    createdAt: now,
    paidAt: null,
    checkAt: firstCheck(now),
    checks: 0,
    notices: 0,
  };
}

export function firstCheck(now: Date): Date {
  return new Date(now.getTime() + FIRST_PAUSE_MS);
}

export function withNextCheck(payment: CardPayment, now: Date): CardPayment {
  const isUnpaidCheckout = payment.kind === 'checkout' && payment.status === 'pending';
  const longestMs = isUnpaidCheckout ? LONGEST_PAUSE_IF_UNPAID_MS : LONGEST_PAUSE_MS;
  const checks = payment.checks + 1;
  const pauseMs = Math.min(FIRST_PAUSE_MS * 1.5 ** checks, longestMs);
  return { ...payment, checks, checkAt: new Date(now.getTime() + pauseMs) };
}

export function ageMs({ createdAt }: CardPayment, now: Date): number {
  return now.getTime() - createdAt.getTime();
}

/** Money that has arrived counts whatever was thought before, and nothing makes it unpaid again. */
export function withReport(payment: CardPayment, report: StripeReport, now: Date): CardPayment {
  if (report.state === 'paid') return withMoney(payment, report, now);
  if (payment.status !== 'pending') return payment;
  if (report.state === 'failed') return { ...payment, status: 'failed', failure: report.message };
  const isGivenUp = report.state === 'unknown' && ageMs(payment, now) > UNKNOWN_FOR_MS;
  return report.state === 'expired' || isGivenUp ? { ...payment, status: 'expired' } : payment;
}

function withMoney(payment: CardPayment, report: PaidReport, now: Date): CardPayment {
  const entries = withMovements(payment.entries, [report.payment, ...report.adjustments]);
  const disputes = new Map(
    [...payment.disputes, ...report.disputes].map((each) => [each.id, each]),
  );
  const hasNewEntries = entries.length > payment.entries.length;
  return {
    ...payment,
    status: 'paid',
    amount: report.payment.amount,
    currency: report.payment.currency,
    intentId: report.intentId,
    cardLabel: report.card?.label ?? null,
    failure: null,
    entries,
    disputes: [...disputes.values()],
    paidAt: report.payment.occurredAt,
    // A check is scheduled, so that new entries are booked even if this process ends first.
    ...(hasNewEntries && { checkAt: firstCheck(now), checks: 0 }),
  };
}

/** `tried` are entries with billing's answer. A booked one stays booked. */
export function withBookings(payment: CardPayment, tried: readonly CardEntry[]): CardPayment {
  const answered = new Map(tried.map((entry) => [entryKey(entry), entry]));
  const entries = payment.entries.map((entry) =>
    entry.state === 'booked' ? entry : (answered.get(entryKey(entry)) ?? entry),
  );
  return { ...payment, entries, problem: bookingProblem(entries) };
}

export function hasWaitingEntries({ entries }: CardPayment): boolean {
  return entries.some(({ state }) => state === 'waiting');
}

/** Ends the checks, unless something is open or a notice has come since the check began. */
export function afterCheck(payment: CardPayment, noticesBefore: number): CardPayment {
  const isOpen = payment.status === 'pending' || hasWaitingEntries(payment);
  return isOpen || payment.notices !== noticesBefore ? payment : { ...payment, checkAt: null };
}

/** Whether the cardholder has asked for money back between these two states of a payment. */
export function newClaim(before: CardPayment, after: CardPayment): 'dispute' | 'refund' | null {
  const added = after.entries.slice(before.entries.length).map(({ kind }) => kind);
  if (added.includes('dispute') || after.disputes.length > before.disputes.length) return 'dispute';
  return added.includes('card_refund') ? 'refund' : null;
}
