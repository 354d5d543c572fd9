import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger, ReportReader, sql } from '@adtill/platform';
import { click } from '@test/api-client';
import { startApp, type TestApp } from '@test/app';
import { runCli } from '@test/cli';
import type { Cluster } from '@test/cluster';
import { DatabaseProxy } from '@test/database-proxy';
import { openBooks } from '@test/finance';
import { beginGet, PATIENT, untilBlocked } from '@test/hang-up';
import { startPrimaryAndStandby } from '@test/standby';
import { until, whileHolding } from '@test/waiting';
import { Pool } from 'pg';

let servers: Awaited<ReturnType<typeof startPrimaryAndStandby>>;
let onPrimary: Pool;
let onStandby: Pool;
let app: TestApp;
let books: Awaited<ReturnType<typeof openBooks>>;
let warnings: string[];

const poolOf = (cluster: Cluster) =>
  new Pool({ connectionString: cluster.url('postgres') }).on('error', () => {});
const valueOf = async (pool: Pool, text: string) =>
  (await pool.query(`SELECT ${text} AS value`)).rows[0].value;

beforeAll(async () => {
  servers = await startPrimaryAndStandby();
  [onPrimary, onStandby] = [poolOf(servers.primary), poolOf(servers.standby)];
});

afterEach(async () => {
  await app.stop();
  await servers.standby.start();
  await onStandby.query('SELECT pg_wal_replay_resume()');
});

afterAll(async () => {
  await Promise.all([onPrimary.end(), onStandby.end()]);
  await servers.stop();
});

/** With one click on the books. */
async function start(limits = {}, replicaUrl = servers.standby.url('postgres')) {
  warnings = [];
  const replica = { maxLagMs: 60_000, answerTimeoutMs: 2_000, restMs: 0, ...limits };
  app = await startApp(
    {
      logger: createLogger('warn', { write: (line) => void warnings.push(line) }),
      database: { ...PATIENT, replica },
    },
    { DATABASE_URL: servers.primary.url('postgres'), DATABASE_REPLICA_URL: replicaUrl },
  );
  books = await openBooks(app.api, { funds: '2' });
  await books.click();
}

async function catchUp() {
  const position = await valueOf(onPrimary, 'pg_current_wal_flush_lsn()');
  await until(() => valueOf(onStandby, `pg_last_wal_replay_lsn() >= '${position}'`));
}

async function pauseReplay() {
  await catchUp();
  await onStandby.query('SELECT pg_wal_replay_pause()');
  await until(() => valueOf(onStandby, `pg_get_wal_replay_pause_state() = 'paused'`));
}

async function report() {
  const { status, headers, body } = await app.api.get(
    `/reports/spend?campaign_id=${books.campaignId}&group_by=none`,
  );
  expect([status, headers.get('adtill-max-lag-ms')]).toEqual([200, String(body.max_lag_ms)]);
  return { clicks: body.data[0]?.clicks, lagMs: body.max_lag_ms };
}

/** Makes a click that the standby will not get, and expects the report to allow for it. */
async function expectMissedClick() {
  await books.click();
  const missedAt = Date.now();
  await sleep(300);
  const ageMs = Date.now() - missedAt;
  const { clicks, lagMs } = await report();
  expect(clicks).toBe(1);
  expect(lagMs).toBeGreaterThanOrEqual(ageMs);
}

it('is not behind a primary that is idle', async () => {
  await start();
  await sleep(300);
  // The primary logs its running transactions now and then, which a standby takes a moment to get.
  await until(async () => (await report()).lagMs === 0);
  expect(await report()).toMatchObject({ clicks: 1 });
  await catchUp();
  warnings.length = 0;
  await report();
  expect(warnings).toEqual([]);
});

it('says in every report how far behind a paused standby may be', async () => {
  await start();
  await pauseReplay();
  await expectMissedClick();
  const events = `/campaigns/${books.campaignId}/events`;
  const reports = [
    'spend',
    'receivables',
    'sales',
    'tax',
    'reconciliation',
    'trial-balance',
    'journal',
  ].map((name) => `/reports/${name}`);
  for (const path of [...reports, events, `${books.path}/statement`, `${books.path}/open-items`]) {
    const [json, csv] = [await app.api.get(path), await app.api.get(`${path}?format=csv`)];
    expect(json.body.max_lag_ms).toBeGreaterThan(300);
    for (const { headers } of [json, csv])
      expect(Number(headers.get('adtill-max-lag-ms'))).toBeGreaterThan(300);
  }
  const { stdout, stderr } = await runCli(['report', '--json'], app.env);
  expect(stderr).toContain(`may be ${JSON.parse(stdout).max_lag_ms} ms behind`);
});

it('decides about money and access on the primary alone', async () => {
  await start();
  const key = await app.api.as('viewer', books.id);
  await pauseReplay();
  expect(await app.api.send(click(books.campaignId), click(books.campaignId))).toMatchObject([
    { billed: '1.00' },
    { billed: '0.00' },
  ]);
  expect(await books.account()).toMatchObject({ balance: '0.00' });
  const own = await books.addCampaign();
  const foreign = (await openBooks(app.api)).campaignId;
  expect((await key.get(`/campaigns/${own}/events`)).status).toBe(200);
  expect((await key.get(`/campaigns/${foreign}/events`)).status).toBe(404);
  expect(await app.verify()).toEqual([]);
  const outsideAnyRequest = app.nest.get(ReportReader).query(sql`SELECT pg_is_in_recovery()`);
  expect(await outsideAnyRequest).toEqual([{ pg_is_in_recovery: false }]);
});

it('knows that a standby which has lost its primary is behind', async () => {
  await start();
  await catchUp();
  const source = await valueOf(onStandby, `current_setting('primary_conninfo')`);
  const follow = async (conninfo: string) => {
    await onStandby.query(`ALTER SYSTEM SET primary_conninfo = $$${conninfo}$$`);
    await onStandby.query('SELECT pg_reload_conf()');
  };
  await follow('');
  try {
    await until(() => valueOf(onStandby, 'NOT EXISTS (SELECT FROM pg_stat_wal_receiver)'));
    await expectMissedClick();
  } finally {
    await follow(source);
  }
});

it('reads from the primary when the standby is too far behind', async () => {
  await start({ maxLagMs: 100 });
  await pauseReplay();
  await books.click();
  await sleep(150);
  expect(await report()).toEqual({ clicks: 2, lagMs: 0 });
  expect(warnings.join()).toContain('too far behind');
});

it('reports while the standby is down, at the start or later, and goes back to it', async () => {
  await servers.standby.stop();
  await start();
  expect(await report()).toEqual({ clicks: 1, lagMs: 0 });
  await servers.standby.start();
  await pauseReplay();
  await expectMissedClick();
  await servers.standby.stop('immediate');
  expect(await report()).toEqual({ clicks: 2, lagMs: 0 });
});

it('reports when the standby goes silent', async () => {
  const proxy = await DatabaseProxy.before(servers.standby.url('postgres'));
  await start({}, proxy.url);
  await pauseReplay();
  await expectMissedClick();
  proxy.swallow();
  expect(await report()).toEqual({ clicks: 2, lagMs: 0 });
  await proxy.stop();
});

it('does not read a server that is no standby', async () => {
  await start({}, process.env.TEST_POSTGRES_URL);
  expect(await report()).toEqual({ clicks: 1, lagMs: 0 });
  expect(warnings.join()).toContain('not a standby of this database');
});

/** The standby takes the lock as well, once the record of it has arrived. */
const whileReportsBlock = <T>(work: () => Promise<T>) =>
  whileHolding(onPrimary, 'LOCK billing.daily_totals, billing.currency_totals', async () => {
    await onPrimary.query(`SELECT pg_logical_emit_message(true, 'flush', '')`);
    await catchUp();
    return work();
  });

it('stops a report on the standby when its client hangs up', async () => {
  await start();
  await whileReportsBlock(async () => {
    const hangUp = beginGet(app.url, '/reports/spend');
    await untilBlocked(onStandby, 1);
    hangUp();
    await untilBlocked(onStandby, 0);
  });
  expect(warnings).toEqual([]);
});

it('moves a report to the primary if the standby dies under it', async () => {
  await start();
  const { answer } = await whileReportsBlock(async () => {
    const answer = report();
    await untilBlocked(onStandby, 1);
    await servers.standby.stop('immediate');
    return { answer };
  });
  expect(await answer).toEqual({ clicks: 1, lagMs: 0 });
});
