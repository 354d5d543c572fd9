import { FIRST_RETRY_SECONDS, isGone, type Attempt } from './delivery';
import { pauseEnd, type Webhook } from './webhook';

/** The longest pause, in case a receiver sends milliseconds instead of seconds. */
const MAX_PAUSE_SECONDS = 86_400;

/** The answers that Standard Webhooks takes for a sign of too much load. */
const OVERLOADED: readonly (number | null)[] = [429, 502, 504];

/** Whether the receiver wants fewer messages, or none. */
export function asksToBackOff(attempt: Attempt): boolean {
  return isGone(attempt) || pauseSeconds(attempt) > 0;
}

/** Disables or pauses the webhook as these answers ask. A pause is never shortened. */
export function backOff(webhook: Webhook, attempts: readonly Attempt[], now: Date): Webhook {
  if (webhook.enabled && attempts.some(isGone))
    return { ...webhook, enabled: false, disabledReason: 'gone', version: webhook.version + 1 };
  const asked = new Date(now.getTime() + Math.max(0, ...attempts.map(pauseSeconds)) * 1_000);
  return { ...webhook, pausedUntil: pauseEnd(webhook, asked) ?? asked };
}

function pauseSeconds({ error, statusCode, retryAfterSeconds }: Attempt): number {
  if (error === null) return 0;
  const usual = OVERLOADED.includes(statusCode) ? FIRST_RETRY_SECONDS : 0;
  return Math.min(retryAfterSeconds ?? usual, MAX_PAUSE_SECONDS);
}
