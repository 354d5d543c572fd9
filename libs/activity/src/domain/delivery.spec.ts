import type { Id } from '@adtill/kernel';
import { afterAttempt, delayedTo, MAX_ATTEMPTS, newDelivery } from './delivery';

const NOW = new Date('2026-11-10T12:00:00Z');
const [id, at] = ['d' as Id, NOW.toISOString()];
const fresh = newDelivery(id, id, { id, type: 'funds.low', timestamp: at, data: {} }, NOW);

const after = (statusCodes: (number | null)[], jitter = 0) =>
  statusCodes
    .map((statusCode) => ({
      at,
      durationMs: 1,
      statusCode,
      error: statusCode === 200 ? null : 'No',
    }))
    .reduce((delivery, attempt) => afterAttempt(delivery, attempt, NOW, jitter), fresh);
const refusals = (count: number) => Array(count).fill(500);

it('is delivered by a success, even at the last attempt, and keeps every attempt', () => {
  const { status, attempts, nextAttemptAt } = after([...refusals(MAX_ATTEMPTS - 1), 200]);
  expect([status, attempts.length, nextAttemptAt]).toEqual(['delivered', MAX_ATTEMPTS, null]);
});

it.each([500, null])('fails when its last attempt gets the answer %s, and not before', (last) => {
  expect(after([...refusals(MAX_ATTEMPTS - 2), last]).status).toBe('pending');
  expect(after([...refusals(MAX_ATTEMPTS - 1), last]).status).toBe('failed');
});

it('waits twice as long after each failure, and up to twice that by chance', () => {
  const waitOf = (count: number, jitter: number) =>
    (after(refusals(count), jitter).nextAttemptAt!.getTime() - NOW.getTime()) / 1_000;
  expect([waitOf(1, 0), waitOf(2, 0), waitOf(3, 0), waitOf(3, 1)]).toEqual([10, 20, 40, 80]);
});

it('uses up no attempt on a 410', () => {
  expect(after([410, ...refusals(MAX_ATTEMPTS - 1), 410]).status).toBe('pending');
});

it('is shown as due when its webhook’s pause ends, if that is later', () => {
  const [earlier, later] = [-1, 1].map((ms) => new Date(NOW.getTime() + ms));
  const due = [null, earlier, later].map((end) => delayedTo(end, fresh).nextAttemptAt);
  expect(due).toEqual([NOW, NOW, later]);
  expect(delayedTo(later, after([200])).nextAttemptAt).toBeNull();
});
