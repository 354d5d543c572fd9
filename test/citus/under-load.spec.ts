import { Transactor } from '@adtill/kernel';
import { Database, Sql } from '@adtill/platform';
import { click } from '@test/api-client';
import { startApp, type TestApp } from '@test/app';
import { createCitusDatabase, queryAt } from '@test/citus';
import { until } from '@test/waiting';

let database: Awaited<ReturnType<typeof createCitusDatabase>>;
let app: TestApp;
const campaigns: string[] = [];
/** Every event that was sent, each of which costs 1.00. */
let sent = 0;

beforeAll(async () => {
  database = await createCitusDatabase(process.env.TEST_POSTGRES_URL!, { spare: 1 });
  app = await startApp({}, {}, { newDatabase: async () => database, isDistributed: true });
  for (let count = 0; count < 12; count++) {
    const { id } = await app.api.createAdvertiser({ funds: '1000000' });
    const budgets = { budget_total: '1000000', budget_daily: '1000000' };
    campaigns.push((await app.api.createCampaign(id, budgets)).id);
  }
});
afterAll(() => app.stop());

/** Clients charge every campaign, again and again, and repeat a request that gets a 503. */
async function whileCharging(work: () => Promise<void>) {
  let isRunning = true;
  const surprises: unknown[] = [];
  const client = async () => {
    while (isRunning) {
      const events = campaigns.map((id) => click(id, { item: 'shoe' }));
      sent += events.length;
      await until(async () => {
        const { status, body } = await app.api.post('/events', { events });
        if (status !== 200 && status !== 503) surprises.push(body);
        return status !== 503;
      });
    }
  };
  const clients = [client(), client(), client()];
  await work().finally(() => ((isRunning = false), Promise.all(clients)));
  expect(surprises).toEqual([]);
  const { data } = await app.api.ok('GET', '/reports/spend?group_by=item');
  expect(data).toMatchObject([{ clicks: sent, billed: `${sent}.00` }]);
  expect(await app.verify()).toEqual([]);
}

const inSnapshot = <T>(work: () => Promise<T>) =>
  app.nest.get(Transactor).run(work, { snapshot: true });
const one = async (text: string) =>
  Object.values((await app.nest.get(Database).query(new Sql([text], [])))[0])[0];

it('shows a snapshot the same moment on every node, while charges commit', () =>
  whileCharging(async () => {
    const moments = new Set();
    while (moments.size < 40) {
      const [onCoordinator, onWorkers] = await inSnapshot(async () => [
        await one('SELECT sum(spend_total)::integer FROM billing.campaigns'),
        await one('SELECT count(*)::integer FROM billing.events'),
      ]);
      expect(onWorkers).toBe(onCoordinator);
      moments.add(onWorkers);
    }
    expect(await app.verify()).toEqual([]);
  }));

it('charges and verifies while a worker is added and the shards are rebalanced', async () => {
  const placed = `SELECT DISTINCT nodename, nodeport FROM pg_dist_shard_placement`;
  await whileCharging(async () => {
    await database.addWorker(database.workers.at(-1)!);
    await queryAt(
      database.url,
      `SELECT citus_rebalance_start(rebalance_strategy => 'by_shard_count')`,
    );
    const state = async () =>
      (await queryAt(database.url, 'SELECT state FROM pg_dist_background_job'))[0].state;
    while (['scheduled', 'running'].includes(await state())) expect(await app.verify()).toEqual([]);
    expect(await state()).toBe('finished');
  });
  expect(await app.sql(placed)).toHaveLength(database.workers.length);
  const unguarded = await app.sql(`
    SELECT result FROM run_command_on_shards('billing.events', 'UPDATE %s SET billed = 0 WHERE false')
    WHERE result NOT LIKE '%append-only%'`);
  expect(unguarded).toEqual([]);
});

it('gives up a snapshot during which a shard has moved', async () => {
  const [from, to] = await app.sql(`
    SELECT DISTINCT ON (nodeid) nodeid, shardid
    FROM pg_dist_placement JOIN pg_dist_node USING (groupid) ORDER BY nodeid, shardid`);
  const reading = inSnapshot(() =>
    app.sql(
      `SELECT citus_move_shard_placement(${from.shardid}, ${from.nodeid}, ${to.nodeid}, 'block_writes')`,
    ),
  );
  await expect(reading).rejects.toThrow('A shard was moved');
  expect(await app.verify()).toEqual([]);
});
