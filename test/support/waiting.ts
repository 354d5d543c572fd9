import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool } from 'pg';

/** Fails before the test's own timeout would, and says what it waited for. */
export async function until(condition: () => unknown, { timeoutMs } = { timeoutMs: 50_000 }) {
  const deadlineMs = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > deadlineMs)
      throw new Error(`Still not true after ${timeoutMs} ms: ${String(condition)}`);
    await sleep(10);
  }
}

/** Repeats assertions about what comes in the background until they hold, or fails as they last did. */
export async function eventually(assertions: () => Promise<unknown>) {
  let failure: unknown;
  const hold = () =>
    assertions().then(
      () => true,
      (error) => void (failure = error),
    );
  await until(hold, { timeoutMs: 30_000 }).catch(() => Promise.reject(failure));
}

/** Runs `work` while an outsider's transaction holds the locks that `statement` takes. */
export async function whileHolding<T>(pool: Pool, statement: string, work: () => Promise<T>) {
  const outsider = await pool.connect();
  try {
    await outsider.query(`BEGIN; ${statement}`);
    return await work();
  } finally {
    await outsider.query('ROLLBACK').finally(() => outsider.release());
  }
}

export const lockOf = (advertiserId: string) =>
  `SELECT FROM billing.accounts WHERE advertiser_id = '${advertiserId}' FOR UPDATE`;
