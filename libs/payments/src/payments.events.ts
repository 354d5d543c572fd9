import { eventsOf, type Id, type ImportRun } from '@adtill/kernel';

// Subscribers rely on these fields: add, but never remove. No secret belongs here.
const define = eventsOf('payments');

/** After any of these, no card is charged until the advertiser consents again. */
export const STOP_REASONS = ['declined', 'refund', 'dispute', 'write_off'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

type Stopped = {
  reason: StopReason;
  /** One sentence for the advertiser, such as why its card was declined. */
  message: string;
  /** What each top-up was to charge. */
  amount: string;
  currency: string;
  /** Such as "Visa 4242". */
  card: string | null;
};
export const AutoTopUpStopped = define<null, Stopped>('auto_top_up.stopped');

type LimitReached = { month: string; monthly_limit: string; amount: string; currency: string };
/** Sent once a month at most. Top-ups go on by themselves in the next month. */
export const AutoTopUpLimitReached = define<null, LimitReached>('auto_top_up.limit_reached');

export type TopUpValues = {
  below: string;
  amount: string;
  monthly_limit: string;
  currency: string;
};
/** The record of a consent: who gave it, when, on which terms and for which card. */
export const AutoTopUpConsented = define<null, TopUpValues & { card: string }>(
  'auto_top_up.consented',
);
export const AutoTopUpTurnedOff = define<TopUpValues, null>('auto_top_up.turned_off');

export type CardValues = { card: string; expires: string };
export const CardSaved = define<CardValues | null, CardValues>('card.saved');
export const CardRemoved = define<CardValues, null>('card.removed');

export type CardPaymentValues = {
  kind: 'checkout' | 'automatic';
  amount: string;
  currency: string;
  invoice_id: Id | null;
};
type WithMessage = CardPaymentValues & { message: string };
export const CardPaymentStarted = define<null, CardPaymentValues>('card_payment.started');
export const CardPaymentFailed = define<null, WithMessage>('card_payment.failed');
/** Stripe has moved money that billing refuses, as for an advertiser that was deleted meanwhile. */
export const CardPaymentNotBooked = define<null, WithMessage>('card_payment.not_booked');

type StatementImport = {
  name: string;
  format: 'camt.053' | 'table';
  first_day: string | null;
  last_day: string | null;
  booked: number;
  recorded: number;
  unmatched: number;
  duplicates: number;
  debits: number;
  pending: number;
  before_start: number;
};
export const BankStatementImported = define<null, StatementImport>('bank_statement.imported');
/** For a statement that had no new line, and so is not kept. */
export const NothingImported = define<null, ImportRun>('import.run');

export type BankLineState = {
  status: 'unmatched' | 'booked' | 'ignored';
  note: string | null;
  /** For people to read. */
  parts: string[];
};
export const BankLineAssigned = define<BankLineState, BankLineState>('bank_line.assigned');
export const BankLineIgnored = define<BankLineState, BankLineState>('bank_line.ignored');
export const BankLineReopened = define<BankLineState, BankLineState>('bank_line.reopened');
