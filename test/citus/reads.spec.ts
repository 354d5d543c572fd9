import { BillingPort } from '@adtill/billing';
import { useApp } from '@test/app';
import { queryAt, workerOf } from '@test/citus';
import { openBooks } from '@test/finance';
import { beginGet, blockedBackend, PATIENT } from '@test/hang-up';
import { until, whileHolding } from '@test/waiting';
import { Pool } from 'pg';

/** Runs `work` while the shard with the advertiser's events cannot be read. */
async function whileShardIsLocked(
  url: string,
  advertiserId: string,
  work: (worker: Pool) => Promise<void>,
) {
  const [{ shard }] = await queryAt(
    url,
    `SELECT get_shard_id_for_distribution_column('billing.events', '${advertiserId}'::uuid) AS shard`,
  );
  const worker = new Pool({ connectionString: await workerOf(url, advertiserId) });
  await whileHolding(
    worker,
    `SET LOCAL citus.enable_manual_changes_to_shards = on; LOCK billing.events_${shard}`,
    () => work(worker),
  ).finally(() => worker.end());
}

describe('with no timeout in reach', () => {
  const app = useApp({ database: PATIENT });

  it('a client that hangs up stops its query on the worker', async () => {
    const books = await openBooks(app.api);
    await whileShardIsLocked(app.env.DATABASE_URL, books.id, async (worker) => {
      const hangUp = beginGet(app.url, `/campaigns/${books.campaignId}/events`);
      const blocked = await blockedBackend(worker);
      hangUp();
      await expect(blocked.untilClosed()).resolves.toBeUndefined();
    });
  });

  it('the feed of changes names a charge again, for a reader that came before its worker’s commit', async () => {
    const books = await openBooks(app.api, { funds: '5' });
    let cursor: string | null = null;
    const isNamed = async () => {
      const changes = await app.nest
        .get(BillingPort)
        .getAllowanceChanges(cursor, new Date().toISOString());
      cursor = changes.cursor;
      return changes.campaignIds.includes(books.campaignId);
    };
    await until(async () => !(await isNamed()) && !(await isNamed()));
    await books.click();
    expect([await isNamed(), await isNamed()]).toEqual([true, true]);
    await until(async () => !(await isNamed()));
  });
});

describe('with short timeouts', () => {
  const retry = { maxAttempts: 1, firstDelayMs: 1, maxDelayMs: 1 };
  const app = useApp({ database: { lockTimeoutMs: 100, retry } });

  it('a lock on a worker gives 503, to a charge as to a report', async () => {
    const books = await openBooks(app.api, { funds: '5' });
    const events = [{ id: 'a', campaign_id: books.campaignId, kind: 'click' }];
    await whileShardIsLocked(app.env.DATABASE_URL, books.id, async () => {
      expect([
        await app.api.post('/events', { events }),
        await app.api.get(`/campaigns/${books.campaignId}/events`),
      ]).toMatchObject(Array(2).fill({ status: 503, body: { code: 'contention' } }));
    });
    expect(await app.api.send(...events)).toMatchObject([{ status: 'recorded' }]);
  });
});
