import { ContextStorage, Database, Migrator, Table } from '@adtill/platform';
import { ForwardMigration } from '@migrations/forward-migration';
import { click } from '@test/api-client';
import { FakeClock, startApp, type TestApp } from '@test/app';
import { createCitusDatabase, queryAt, withSetting, workersOf } from '@test/citus';
import { runCli, spawnCli } from '@test/cli';
import { openBooks, SELLER } from '@test/finance';
import { NOVEMBER } from '@test/finance-app';
import { startTenants } from '@test/tenants';
import { until, whileHolding } from '@test/waiting';

const CLUSTER = process.env.TEST_POSTGRES_URL!;
const LAYOUT = `SELECT logicalrelid::text AS name, colocationid FROM pg_dist_partition ORDER BY 1`;

describe('on a database in use', () => {
  let app: TestApp;
  let all: Awaited<ReturnType<typeof openBooks>>[];
  const paths = () => [
    ...['trial-balance', 'journal', 'reconciliation', 'spend?group_by=campaign,item'].map(
      (report) => `/reports/${report}`,
    ),
    ...all.flatMap(({ path, campaignId }) => [`${path}/ledger`, `/campaigns/${campaignId}/events`]),
  ];
  const answers = () => Promise.all(paths().map((path) => app.api.ok('GET', path)));
  const declared = () => app.nest.get(Database).largeTables!.tables.map(({ name }) => name);

  beforeAll(async () => {
    const clock = new FakeClock('2026-12-10T12:00:00Z');
    app = await startApp({ clock }, {}, { isDistributed: false });
    await app.api.ok('PUT', '/seller', SELLER);
    all = [];
    for (let count = 0; count < 4; count++) {
      const books = await openBooks(app.api, { funds: '100' });
      for (const id of ['a', 'b']) await books.click({ id, item: 'shoe', ...NOVEMBER });
      await books.close('2026-11');
      await books.reverse({ event_ids: ['b'] });
      all.push(books);
    }
  });
  afterAll(() => app.stop());

  it('changes nothing if it is interrupted', async () => {
    const before = await answers();
    const last = `billing.${declared().at(-1)}`;
    await whileHolding(app.pool, `LOCK ${last} IN ROW EXCLUSIVE MODE`, async () => {
      const { child, exited } = spawnCli(['distribute'], app.env);
      const waiting = `SELECT FROM pg_locks WHERE relation = '${last}'::regclass AND NOT granted`;
      await until(async () => (await app.sql(waiting)).length > 0);
      child.kill('SIGKILL');
      expect((await exited).stderr).toContain('Distributing events');
      await until(async () => (await app.sql(waiting)).length === 0);
    });
    expect(await app.sql(LAYOUT)).toEqual([]);
    expect(await answers()).toEqual(before);
    await expect(app.sql('UPDATE billing.events SET billed = 0')).rejects.toThrow('append-only');
  });

  it('moves every row to the workers, and the running instance goes on', async () => {
    const before = await answers();
    const { status, stdout } = await runCli(['distribute', '--shards', '6', '--json'], app.env);
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      { results: [{ tenant: null, shards: 6, distributed: declared() }] },
    ]);
    const layout = await app.sql(LAYOUT);
    expect(layout).toHaveLength(declared().length + 1);
    expect(new Set(layout.map(({ colocationid }) => colocationid)).size).toBe(1);
    expect(await app.sql(`SELECT pg_relation_size('billing.events')::int AS bytes`)).toEqual([
      { bytes: 0 },
    ]);

    expect(await all[0].click({ id: 'a', item: 'shoe', ...NOVEMBER })).toMatchObject({
      status: 'duplicate',
    });
    expect(await answers()).toEqual(before);
    expect(await all[0].click()).toMatchObject({ status: 'recorded', billed: '1.00' });
    expect(await app.verify()).toEqual([]);
  });

  it.each(['events', 'postings', 'reversed_events'])('keeps %s append-only', async (table) => {
    for (const change of [
      `UPDATE billing.${table} SET advertiser_id = advertiser_id`,
      `DELETE FROM billing.${table} WHERE advertiser_id = '${all[0].id}'`,
      `TRUNCATE billing.${table}`,
    ])
      await expect(app.sql(change)).rejects.toThrow('append-only');
  });

  it('may be run again, and then changes nothing', async () => {
    const probes = () => app.sql('SELECT * FROM billing.shard_probes ORDER BY 1');
    const before = await probes();
    expect(await runCli(['distribute', '--shards', '8'], app.env)).toMatchObject({
      status: 0,
      stdout: 'Billing is already distributed, in 6 shards. --shards counts only the first time.\n',
    });
    expect(await probes()).toEqual(before);
  });

  it('must be run again after shards are split', async () => {
    await app.sql(
      `SELECT isolate_tenant_to_new_shard('billing.events', '${all[0].id}'::uuid, 'CASCADE', 'block_writes')`,
    );
    expect((await runCli(['verify'], app.env)).stderr).toContain('run adtill distribute again');
    expect((await runCli(['distribute'], app.env)).stdout).toContain('in 8 shards');
    expect(await app.verify()).toEqual([]);
  });

  it('lets a later migration change distributed tables, and add one', async () => {
    class Later1900000000000 extends ForwardMigration {
      statements = `
        ALTER TABLE events ADD note text;
        CREATE INDEX events_by_note ON events (note);
        ALTER TABLE accounts ADD note text;
        UPDATE daily_totals SET sales = sales;
        CREATE TABLE notes (advertiser_id uuid PRIMARY KEY);
        INSERT INTO notes SELECT DISTINCT advertiser_id FROM events;
        CREATE TRIGGER append_only BEFORE UPDATE ON notes EXECUTE FUNCTION refuse_change();
        CREATE TRIGGER never_emptied BEFORE TRUNCATE ON item_totals EXECUTE FUNCTION refuse_change();`;
    }
    const notes = new Table('billing', 'notes', { columns: {}, distributedBy: 'advertiser_id' });
    const database = app.nest.get(Database);
    const { tables, migrations } = database.storages.find(({ context }) => context === 'billing')!;
    jest
      .spyOn(database, 'storages', 'get')
      .mockReturnValue([
        new ContextStorage('billing', [...tables, notes], [...migrations, Later1900000000000]),
      ]);

    expect(await app.nest.get(Migrator).migrate()).toEqual(['Later1900000000000']);
    expect((await app.sql(LAYOUT)).map(({ name }) => name)).toContain('billing.notes');
    expect(await app.sql('SELECT DISTINCT note FROM billing.events')).toEqual([{ note: null }]);
    expect(await app.sql('SELECT FROM billing.notes')).toHaveLength(all.length);
    await expect(app.sql('UPDATE billing.notes SET advertiser_id = advertiser_id')).rejects.toThrow(
      'append-only',
    );
  });
});

it('distributes each tenant by itself', async () => {
  const host = await startTenants(['north', 'south']);
  try {
    const one = await runCli(['--tenant', 'south', 'distribute', '--shards', '2'], host.env);
    expect(one.stdout).toMatch(/^south: Distributed in 2 shards: .*\n$/);
    const both = await runCli(['distribute', '--shards', '3'], host.env);
    expect(both.stdout).toMatch(/^north: Distributed in 3 shards: .*\nsouth: Billing is already/);
    for (const { name, api } of host.tenants) {
      const campaign = await api.createCampaign((await api.createAdvertiser({ funds: '5' })).id);
      expect(await api.send(click(campaign.id))).toMatchObject([{ billed: '1.00' }]);
      expect(await host.sql(`SELECT FROM ${name}_billing.events`)).toHaveLength(1);
      expect((await runCli(['--tenant', name, 'verify'], host.env)).status).toBe(0);
    }
  } finally {
    await host.stop();
  }
});

it('says all that a cluster lacks, and then sets up a new database for a role that is no superuser', async () => {
  const spare = (await workersOf(CLUSTER)).length;
  const { url, workers, addWorker, drop } = await createCitusDatabase(CLUSTER, { spare });
  const role = new URL(url).pathname.slice(1);
  const as = (node: string) => ({
    DATABASE_URL: Object.assign(new URL(node), { username: role }).href,
  });
  const password = decodeURIComponent(new URL(url).password);
  try {
    // As if each node had been given the role before it had Citus.
    for (const node of [url, ...workers])
      await queryAt(
        node,
        `SET citus.enable_ddl_propagation = off;
         CREATE ROLE ${role} LOGIN PASSWORD '${password}'; ALTER DATABASE ${role} OWNER TO ${role}`,
      );
    const { status, stderr } = await withSetting(
      CLUSTER,
      'citus.recover_2pc_interval',
      '1min',
      () => runCli(['distribute'], as(url)),
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/has no workers[^]*recover_2pc_interval[^]*GRANT UPDATE/);
    expect(await queryAt(url, `SELECT FROM pg_namespace WHERE nspname = 'billing'`)).toEqual([]);

    for (const worker of workers) await addWorker(worker);
    await queryAt(url, /GRANT .*;/.exec(stderr)![0]);
    const unknownRole = await runCli(['distribute'], as(url));
    expect(unknownRole.stderr).toContain("Citus does not know Adtill's role");
    await queryAt(url, /ALTER DATABASE .*;/.exec(unknownRole.stderr)![0]);
    expect((await runCli(['distribute'], as(workers[0]))).stderr).toContain('leads to a worker');
    expect(await runCli(['distribute', '--shards', '2'], as(url))).toMatchObject({ status: 0 });
    expect(await runCli(['verify'], as(url))).toMatchObject({ status: 0, stderr: '' });
  } finally {
    await drop();
    for (const node of [CLUSTER, ...(await workersOf(CLUSTER))])
      await queryAt(node, `DROP ROLE IF EXISTS ${role}`);
  }
});
