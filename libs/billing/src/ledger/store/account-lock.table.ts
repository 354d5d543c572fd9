import type { Id } from '@adtill/kernel';
import { sql, Table, type Database } from '@adtill/platform';

/** On Citus, the part of an account's lock that lies on its worker. Otherwise it stays empty. */
export const accountLocks = new Table<{ advertiser_id: Id }>('billing', 'account_locks', {
  columns: { advertiser_id: { type: 'uuid', primary: true } },
  distributedBy: 'advertiser_id',
});

/**
 * A worker commits after the coordinator has freed the account's row, and after a crash much later.
 * This row stays locked until then, so the next holder reads all that the last one wrote.
 *
 * `INSERT … SELECT` also makes Citus commit in two phases. It would not if only one shard was written
 * to, as it does not count the coordinator's own tables. `WHERE false` locks a row and leaves it as it is.
 */
export async function lockOnWorkers(db: Database, advertiserIds: readonly Id[]): Promise<void> {
  if (!db.isDistributed || advertiserIds.length === 0) return;
  await db.query(sql`
    INSERT INTO ${accountLocks} SELECT unnest(${advertiserIds}::uuid[])
    ON CONFLICT (advertiser_id) DO UPDATE SET advertiser_id = excluded.advertiser_id WHERE false`);
}
