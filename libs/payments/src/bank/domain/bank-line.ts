import {
  ConflictError,
  parseText,
  STATEMENT_REFERENCE_PREFIX,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Comparable } from './overlap-rules';

/** `booking` and `reopening` last until billing has confirmed the payments, or their voids. */
export const LINE_STATUSES = ['unmatched', 'booking', 'booked', 'reopening', 'ignored'] as const;
export type LineStatus = (typeof LINE_STATUSES)[number];

export const EXPLANATIONS = {
  no_match: 'It names no invoice or payment reference.',
  unsure_match: 'It may name an invoice, but not clearly, and the amount does not settle it.',
  several_matches: 'It names more than one invoice or advertiser.',
  other_currency: 'It is not in the advertiser’s currency.',
  already_recorded: 'It may be a payment that was already typed in.',
  opening_invoice:
    'It names an invoice from your earlier system, which may have booked this money already.',
  possible_duplicate: 'It may repeat a line that was imported before.',
  payout:
    'It may be a payout of card or netting money, which is booked already. If the advertiser itself sent it, assign it.',
  reversal: 'It may be a transfer that was sent back, or one that undoes another.',
  batch: 'It is a sum of several transfers, whose amounts the statement does not give.',
  refused: 'Billing refused it.',
  reopened: 'It was put back on the list.',
} as const;
export type Doubt = keyof typeof EXPLANATIONS;
export const DOUBTS = Object.keys(EXPLANATIONS) as Doubt[];

/** What finance may mean to assign a line to. */
export interface Suggestion {
  readonly advertiserId: Id;
  readonly invoiceId: Id | null;
  readonly invoiceNumber: string | null;
  /** A payment that the line may be, or may take back. */
  readonly paymentId: Id | null;
  /** The payment's amount, or what was due on the invoice, in the advertiser's currency. */
  readonly amount: string | null;
}

/** A share of a line is a new payment, one that was typed in before, or the void of one that went back. */
export const PART_KINDS = ['new', 'recorded', 'void'] as const;

export interface Part {
  readonly id: Id;
  readonly kind: (typeof PART_KINDS)[number];
  readonly advertiserId: Id;
  readonly invoiceId: Id | null;
  /** Of the line, in its currency. Above zero. */
  readonly amount: Money;
  /** The payment's amount, in the advertiser's currency. */
  readonly paymentAmount: Money;
  readonly paymentCurrency: string;
  /** Null until billing has confirmed a new payment. */
  readonly paymentId: Id | null;
}

export type NewPart = Omit<Part, 'id'>;

export interface BankLine extends Comparable {
  readonly id: Id;
  readonly statementId: Id;
  readonly status: LineStatus;
  /** Why it was last put on the list. Null if it never was. */
  readonly doubt: Doubt | null;
  /** Finance's reason for ignoring or reopening it, or billing's for refusing it. */
  readonly note: string | null;
  readonly duplicateOf: Id | null;
  readonly suggestions: readonly Suggestion[];
  readonly parts: readonly Part[];
  readonly updatedAt: Date;
}

export const parseNote = (value: string): string => parseText(value, 500).trim();

/** Each part has its own, so a retry books nothing twice, and a line that is assigned anew books anew. */
export function referenceOf(part: Pick<Part, 'id'>): string {
  return STATEMENT_REFERENCE_PREFIX + part.id;
}

export function isUnsettled({ status }: Pick<BankLine, 'status'>): boolean {
  return status === 'booking' || status === 'reopening';
}

/** A line whose parts were all typed in before asks nothing of billing. */
export function statusWith(parts: readonly NewPart[]): LineStatus {
  if (parts.length === 0) return 'unmatched';
  return parts.every(({ kind }) => kind === 'recorded') ? 'booked' : 'booking';
}

export function assertUnassigned(line: BankLine): void {
  assertSettled(line);
  if (line.status === 'booked')
    throw new ConflictError('already_assigned', 'This line is booked. To change that, reopen it');
}

export function ignored(line: BankLine, note: string | null, now: Date): BankLine {
  assertUnassigned(line);
  return line.status === 'ignored' ? line : { ...line, status: 'ignored', note, updatedAt: now };
}

/** The payments that the line made are voided next. Those that were typed in stay. */
export function reopened(line: BankLine, note: string, now: Date): BankLine {
  if (line.status === 'unmatched' || line.status === 'reopening') return line;
  assertSettled(line);
  if (line.status === 'ignored') {
    const doubt = line.doubt === 'refused' ? 'reopened' : line.doubt;
    return { ...line, status: 'unmatched', doubt, note, updatedAt: now };
  }
  return { ...line, status: 'reopening', doubt: 'reopened', note, updatedAt: now };
}

function assertSettled(line: BankLine): void {
  if (isUnsettled(line))
    throw new ConflictError('still_booking', 'Billing has yet to confirm this line; try shortly');
}
