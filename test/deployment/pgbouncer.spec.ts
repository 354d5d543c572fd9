import { ApiClient, click } from '@test/api-client';
import { startApp } from '@test/app';
import { runCli } from '@test/cli';
import { DatabaseProxy } from '@test/database-proxy';
import { openBooks } from '@test/finance';
import { beginGet, PATIENT, untilBlocked } from '@test/hang-up';
import { startPgBouncer } from '@test/pgbouncer';
import { createDatabase } from '@test/postgres';
import { whileHolding } from '@test/waiting';
import { Pool } from 'pg';

describe.each([
  { mode: 'session', backends: 30 },
  // Far fewer than the two instances' connections, so that backends change hands all the time.
  { mode: 'transaction', backends: 3 },
])('behind PgBouncer in $mode mode', ({ mode, backends }) => {
  const stops: (() => unknown)[] = [];
  let direct: Pool;
  let proxy: DatabaseProxy;

  beforeEach(async () => {
    const database = await createDatabase();
    proxy = await DatabaseProxy.before(database.url);
    direct = new Pool({ connectionString: database.url }).on('error', () => {});
    stops.push(
      database.drop,
      () => proxy.stop(),
      () => direct.end(),
    );
  });

  afterEach(async () => {
    for (const stop of stops.splice(0).reverse()) await stop();
  });

  async function startPooler() {
    const { url, stop } = await startPgBouncer(proxy.url, {
      pool_mode: mode,
      default_pool_size: backends,
    });
    stops.push(stop);
    return { DATABASE_URL: url, DATABASE_POOL_MODE: mode };
  }

  async function start(env: Record<string, string>, database = {}) {
    const app = await startApp({ database }, env);
    stops.push(app.stop);
    return app;
  }

  /** Does what the refusal to start says, as an operator would. */
  async function prepare(database = {}) {
    if (mode === 'transaction') {
      const refusal = await start(await startPooler(), database).catch((error) => error.message);
      expect(refusal).toContain('transaction mode needs these settings');
      await direct.query(refusal.match(/^ALTER ROLE .*$/gm).join('\n'));
    }
    return startPooler();
  }

  it('does not start until it is told the mode', async () => {
    const { DATABASE_URL } = await startPooler();
    const { status, stderr } = await runCli(['migrate'], { DATABASE_URL });
    expect([status, stderr]).toEqual([1, expect.stringContaining('set DATABASE_POOL_MODE')]);
  });

  it('migrates, charges once and within budget from two instances, and reports', async () => {
    const env = await prepare();
    // Setting one up blocks this process, while the other is already connecting.
    const patient = { connectTimeoutMs: 60_000 };
    const [one, two] = await Promise.all([start(env, patient), start(env, patient)]);
    const books = await openBooks(one.api, { funds: '500', campaign: { budget_total: '100' } });
    const events = Array.from({ length: 150 }, () => click(books.campaignId));
    const sendAll = (api: ApiClient) => Promise.all(events.map((event) => api.send(event)));
    const results = (await Promise.all([sendAll(one.api), sendAll(two.api)])).flat(2);
    expect(results.filter(({ status }) => status === 'recorded')).toHaveLength(150);

    const { data } = await two.api.ok('GET', '/reports/spend?group_by=month');
    expect(data).toMatchObject([{ clicks: 150, billed: '100.00', absorbed: '50.00' }]);
    expect(await runCli(['verify'], env)).toMatchObject({ status: 0 });
  });

  it('cancels a read whose client hangs up', async () => {
    const app = await start(await prepare(PATIENT), PATIENT);
    await whileHolding(direct, 'LOCK billing.daily_totals, billing.currency_totals', async () => {
      const hangUp = beginGet(app.url, '/reports/spend');
      await untilBlocked(direct, 1);
      hangUp();
      await untilBlocked(direct, 0);
    });
    expect((await app.api.get('/reports/spend')).status).toBe(200);
  });
});
