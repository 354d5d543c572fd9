import type { Id, IntegrationEvent, Values } from '@adtill/kernel';

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** With waits that double from `FIRST_RETRY_SECONDS`, these span one to two days. */
export const MAX_ATTEMPTS = 14;
export const FIRST_RETRY_SECONDS = 10;

export interface Message {
  /** The `webhook-id`: the same in every attempt and replay, so receivers can drop repeats. */
  readonly id: Id;
  readonly type: string;
  readonly timestamp: string;
  readonly data: Values;
}

export interface Attempt {
  readonly at: string;
  readonly durationMs: number;
  /** Null if no answer came. */
  readonly statusCode: number | null;
  /** Null if the receiver took the message. */
  readonly error: string | null;
  /** What the answer's `Retry-After` asked for, if it had a valid one. */
  readonly retryAfterSeconds?: number;
}

export interface Delivery {
  readonly id: Id;
  readonly webhookId: Id;
  /** The event that caused it; null for a test or a replay. */
  readonly eventId: Id | null;
  readonly message: Message;
  readonly status: DeliveryStatus;
  readonly attempts: readonly Attempt[];
  readonly nextAttemptAt: Date | null;
  readonly createdAt: Date;
}

export function deliveryOf(id: Id, webhookId: Id, event: IntegrationEvent, now: Date): Delivery {
  const message = {
    id: event.id,
    type: event.action,
    timestamp: event.occurredAt,
    data: { id: event.subjectId, advertiser_id: event.advertiserId, ...event.after },
  };
  return { ...newDelivery(id, webhookId, message, now), eventId: event.id };
}

export function bodyOf({ type, timestamp, data }: Message): Values {
  return { type, timestamp, data };
}

export function newDelivery(id: Id, webhookId: Id, message: Message, now: Date): Delivery {
  return {
    id,
    webhookId,
    eventId: null,
    message,
    status: 'pending',
    attempts: [],
    nextAttemptAt: now,
    createdAt: now,
  };
}

export function isGone({ statusCode }: Attempt): boolean {
  return statusCode === 410;
}

/** `jitter`, from 0 to 1, lengthens the wait by that share, so that retries spread out. */
export function afterAttempt(
  delivery: Delivery,
  attempt: Attempt,
  now: Date,
  jitter: number,
): Delivery {
  const attempts = [...delivery.attempts, attempt];
  // A 410 disables the webhook and uses up no attempt, so the message is there when it is enabled.
  const used = attempts.filter((each) => !isGone(each)).length;
  if (attempt.error === null)
    return { ...delivery, attempts, status: 'delivered', nextAttemptAt: null };
  if (used >= MAX_ATTEMPTS) return { ...delivery, attempts, status: 'failed', nextAttemptAt: null };
  const waitMs = FIRST_RETRY_SECONDS * 1_000 * 2 ** Math.max(used - 1, 0) * (1 + jitter);
  return { ...delivery, attempts, nextAttemptAt: new Date(now.getTime() + waitMs) };
}

/** The delivery as it is shown: none is attempted before its webhook's pause ends. */
export function delayedTo(pauseEnd: Date | null, delivery: Delivery): Delivery {
  const { nextAttemptAt } = delivery;
  const isDelayed = pauseEnd && nextAttemptAt && nextAttemptAt < pauseEnd;
  return isDelayed ? { ...delivery, nextAttemptAt: pauseEnd } : delivery;
}
