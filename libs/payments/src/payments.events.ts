import { eventsOf } from '@adtill/kernel';

// Subscribers rely on these fields: add, but never remove. No secret belongs here.
const define = eventsOf('payments');

/** After any of these, no card is charged until the advertiser consents again. */
export type StopReason = 'declined' | 'refund' | 'dispute' | 'write_off';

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

export type BankLineState = {
  status: 'unmatched' | 'booked' | 'ignored';
  note: string | null;
  /** For people to read. */
  parts: string[];
};
export const BankLineAssigned = define<BankLineState, BankLineState>('bank_line.assigned');
export const BankLineIgnored = define<BankLineState, BankLineState>('bank_line.ignored');
export const BankLineReopened = define<BankLineState, BankLineState>('bank_line.reopened');
