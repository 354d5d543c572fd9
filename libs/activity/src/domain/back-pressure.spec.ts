import type { Id } from '@adtill/kernel';
import { asksToBackOff, backOff } from './back-pressure';
import { createWebhook } from './webhook';

const NOW = new Date('2026-11-10T12:00:00Z');
const webhook = createWebhook('w' as Id, { url: 'https://example.com' }, 'secret', NOW);
const inSeconds = (seconds: number) => new Date(NOW.getTime() + seconds * 1_000);
const answer = (statusCode: number | null, retryAfterSeconds?: number) => ({
  at: NOW.toISOString(),
  durationMs: 1,
  statusCode,
  error: statusCode === 200 ? null : 'No',
  retryAfterSeconds,
});

it.each([
  [429, undefined, 10],
  [502, undefined, 10],
  [504, undefined, 10],
  [503, 120, 120],
  [429, 9_000_000, 86_400],
])('pauses after a %s with Retry-After %s for %s seconds', (status, retryAfter, seconds) => {
  const attempt = answer(status, retryAfter);
  expect(asksToBackOff(attempt)).toBe(true);
  expect(backOff(webhook, [attempt], NOW)).toEqual({ ...webhook, pausedUntil: inSeconds(seconds) });
});

it.each([
  [200, 60],
  [500, undefined],
  [429, 0],
  [null, undefined],
])('goes on after the answer %s with Retry-After %s', (status, retryAfter) => {
  expect(asksToBackOff(answer(status, retryAfter))).toBe(false);
});

it('takes the longest pause that was asked for, and never shortens one', () => {
  const paused = backOff(webhook, [answer(429, 30), answer(429, 90), answer(429)], NOW);
  expect(paused.pausedUntil).toEqual(inSeconds(90));
  expect(backOff(paused, [answer(429, 5)], NOW).pausedUntil).toEqual(inSeconds(90));
});

it('disables the webhook after a 410, unless a person already has', () => {
  const attempts = [answer(429), answer(410)];
  expect(asksToBackOff(answer(410))).toBe(true);
  expect(backOff(webhook, attempts, NOW)).toMatchObject({ enabled: false, disabledReason: 'gone' });
  expect(backOff({ ...webhook, enabled: false }, attempts, NOW).disabledReason).toBeNull();
});
