import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool } from 'pg';

/** The test's own timeout ends a wait that never would. */
export async function until(condition: () => unknown) {
  while (!(await condition())) await sleep(10);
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
