import {
  DAY_MS,
  HOUR_MS,
  type Id,
  type IntegrationEvent,
  type NewEvent,
  type Role,
  type Values,
} from '@adtill/kernel';
import { EmailResent } from '../activity.events';

/** These go to an advertiser's billing email. */
export const BILLING_KINDS = [
  'invoice',
  'credit_note',
  'reminder',
  'receipt',
  'funds_low',
  'funds_spent',
  'top_up_stopped',
  'top_up_limit',
] as const;
/** These go to a user, with a one-time link. */
export const USER_KINDS = ['invitation', 'password_reset'] as const;
export const EMAIL_KINDS = [...BILLING_KINDS, ...USER_KINDS] as const;

export type BillingKind = (typeof BILLING_KINDS)[number];
export type UserKind = (typeof USER_KINDS)[number];
export type EmailKind = BillingKind | UserKind;

export const EMAIL_STATUSES = ['pending', 'sent', 'failed', 'cancelled'] as const;
export type EmailStatus = (typeof EMAIL_STATUSES)[number];

/** With waits that double from the first to the longest, the tries span about two days. */
export const MAX_TRIES = 20;
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 4 * HOUR_MS;
/** Well past the time that billing and the mail server are given together. */
const CLAIM_MS = 5 * 60_000;
const RESET_WANTED_MS = HOUR_MS;

interface EmailAttempt {
  readonly at: string;
  readonly to: string | null;
  /** Null if the mail server took it. */
  readonly error: string | null;
}

/** One line of the log. The text is written anew at each try, and is never stored. */
export interface Email {
  /** That of its event, so an event that comes twice makes one email. */
  readonly id: Id;
  readonly kind: EmailKind;
  readonly advertiserId: Id | null;
  /** The invoice, credit note, payment, account or user that it is about. */
  readonly subjectId: string;
  readonly subjectName: string | null;
  /** What the event said. */
  readonly facts: Values | null;
  readonly status: EmailStatus;
  /** This and `subject` are those of the latest try. */
  readonly recipient: string | null;
  readonly subject: string | null;
  /** Why it waits, failed or was cancelled, or what it was sent without. */
  readonly detail: string | null;
  readonly attempts: readonly EmailAttempt[];
  /** How often somebody had it sent again. */
  readonly resends: number;
  /** Those begun since `queuedAt`. One that a crash cut short counts, but has no attempt. */
  readonly tries: number;
  readonly queuedAt: Date;
  readonly nextAttemptAt: Date | null;
  readonly claimedUntil: Date | null;
  readonly createdAt: Date;
}

export interface Outcome {
  /** It is `pending` after a failure that may pass. */
  readonly status: EmailStatus;
  readonly detail: string | null;
  readonly recipient?: string;
  readonly subject?: string;
}

export function isUserKind(kind: EmailKind): kind is UserKind {
  return USER_KINDS.some((each) => each === kind);
}

/** Users are for admins, in the log as anywhere else. */
export function kindsOpenTo(role: Role): readonly EmailKind[] {
  return role === 'admin' ? EMAIL_KINDS : BILLING_KINDS;
}

export function emailOf(kind: EmailKind, event: IntegrationEvent, now: Date): Email {
  const { id, advertiserId, subjectId, subjectName, after: facts } = event;
  return {
    id,
    kind,
    advertiserId,
    subjectId,
    subjectName,
    facts,
    recipient: null,
    subject: null,
    attempts: [],
    resends: 0,
    createdAt: now,
    ...queued(now),
  };
}

export function claimEnd(now: Date): Date {
  return new Date(now.getTime() + CLAIM_MS);
}

/** Whether the try that `claimed` began is still the one that counts. */
export function holdsClaim(claimed: Email, present: Email): boolean {
  const isSameTry = present.resends === claimed.resends && present.tries === claimed.tries;
  return isSameTry && present.claimedUntil !== null;
}

/** Mailboxes drop a repeated Message-ID. So retries keep it, and a resend gets a new one. */
export function messageKeyOf({ id, resends }: Email): string {
  return `${id}.${resends}`;
}

/** Whoever asked has stopped waiting, and requests must not pile up while the mail server is down. */
export function isStaleReset({ kind, queuedAt }: Email, now: Date): boolean {
  return kind === 'password_reset' && now.getTime() - queuedAt.getTime() > RESET_WANTED_MS;
}

export function afterOutcome(email: Email, outcome: Outcome, now: Date): Email {
  const { detail, recipient = email.recipient, subject = email.subject } = outcome;
  const mayRetry = email.status === 'pending' && email.tries < MAX_TRIES;
  const status = outcome.status === 'pending' && !mayRetry ? 'failed' : outcome.status;
  const attempt = {
    at: now.toISOString(),
    to: outcome.recipient ?? null,
    error: status === 'sent' ? null : detail,
  };
  const waitMs = Math.min(FIRST_WAIT_MS * 2 ** (email.tries - 1), LONGEST_WAIT_MS);
  return {
    ...email,
    status,
    detail,
    recipient,
    subject,
    attempts: status === 'cancelled' ? email.attempts : [...email.attempts, attempt],
    nextAttemptAt: status === 'pending' ? new Date(now.getTime() + waitMs) : null,
    claimedUntil: null,
  };
}

/** One that still waits is only brought forward, so a second click sends no second copy. */
export function resent(email: Email, now: Date): Email {
  if (email.status === 'pending') return { ...email, nextAttemptAt: now };
  return { ...email, resends: email.resends + 1, ...queued(now) };
}

export function resending({ id, kind, status, subjectName, advertiserId }: Email): NewEvent {
  const after = { kind, earlier_status: status };
  return EmailResent.create({ subjectId: id, subjectName, advertiserId, before: null, after });
}

type Queued = 'status' | 'detail' | 'tries' | 'queuedAt' | 'nextAttemptAt' | 'claimedUntil';

function queued(now: Date): Pick<Email, Queued> {
  const untried = { detail: null, tries: 0, claimedUntil: null };
  return { status: 'pending', queuedAt: now, nextAttemptAt: now, ...untried };
}

/** Some failures are never mended, so only those of the last 30 days ask for attention. */
export function recentSince(now: Date): Date {
  return new Date(now.getTime() - 30 * DAY_MS);
}
