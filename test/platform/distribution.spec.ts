import { Database } from '@adtill/platform';
import { splitStatements } from '@migrations/split-statements';
import { click } from '@test/api-client';
import { useApp } from '@test/app';
import { runCli } from '@test/cli';

// What can be checked without Citus. `npm run test:citus` does the rest.
const app = useApp();
const distributed = () =>
  app.nest
    .get(Database)
    .storages.flatMap(({ context, tables }) =>
      tables.filter(({ distributedBy }) => distributedBy).map(({ name }) => `${context}.${name}`),
    );

/** What would keep Citus from distributing the tables in `$1`, or from moving their shards. */
const OBSTACLES = `
  WITH tables AS (SELECT unnest($1::regclass[]) AS name)
  SELECT name || ' has no primary key' AS obstacle FROM tables
  WHERE NOT EXISTS (SELECT FROM pg_index WHERE indrelid = name AND indisprimary)
  UNION ALL
  SELECT name || ' has a key that does not start with advertiser_id' FROM tables JOIN pg_index ON indrelid = name
  WHERE (indisunique OR indisexclusion) AND pg_get_indexdef(indexrelid, 1, false) <> 'advertiser_id'
  UNION ALL
  SELECT name || ' is part of a foreign key' FROM tables JOIN pg_constraint ON name IN (conrelid, confrelid)
  WHERE contype = 'f'
  UNION ALL
  SELECT name || ' has no advertiser_id of type uuid' FROM tables WHERE NOT EXISTS (
    SELECT FROM pg_attribute WHERE (attrelid, attname, atttypid) = (name, 'advertiser_id', 'uuid'::regtype))
  UNION ALL
  SELECT name || ' has a trigger that does more than refuse' FROM tables JOIN pg_trigger ON tgrelid = name
  WHERE NOT tgisinternal AND tgfoid <> 'billing.refuse_change'::regproc
  UNION ALL
  SELECT name || ' has a trigger for TRUNCATE and more, which no shard gets' FROM tables JOIN pg_trigger ON tgrelid = name
  WHERE pg_get_triggerdef(oid) LIKE '% OR TRUNCATE ON %'`;

describe('the tables that grow with events', () => {
  it('say that they are distributed', async () => {
    const { id } = await app.api.createAdvertiser({ funds: '1000' });
    const campaign = await app.api.createCampaign(id);
    for (let count = 0; count < 20; count++)
      await app.api.send(click(campaign.id, { item: `item-${count}` }));
    const grown = await app.sql(`
      WITH tables AS MATERIALIZED (
        SELECT oid::regclass::text AS name FROM pg_class JOIN pg_attribute ON attrelid = oid
        WHERE relnamespace = 'billing'::regnamespace AND relkind = 'r' AND attname = 'advertiser_id')
      SELECT name FROM tables WHERE xpath_exists('//row[20]', query_to_xml('SELECT 1 AS one FROM ' || name, true, false, ''))`);
    expect(grown.length).toBeGreaterThanOrEqual(3);
    expect(distributed()).toEqual(
      expect.arrayContaining([
        ...grown.map(({ name }) => name),
        ...['daily_totals', 'reversed_events', 'archived_ids'].map((name) => `billing.${name}`),
      ]),
    );
  });

  it('can be distributed', async () => {
    expect(await app.sql(OBSTACLES, [distributed()])).toEqual([]);
  });

  it.each([
    ['ALTER TABLE billing.events DROP CONSTRAINT events_pkey', 'has no primary key'],
    ['CREATE UNIQUE INDEX ON billing.events (packed_id, advertiser_id)', 'does not start with'],
    [
      'ALTER TABLE billing.events ADD FOREIGN KEY (campaign_id) REFERENCES billing.campaigns',
      'foreign key',
    ],
    ['ALTER TABLE billing.events ALTER advertiser_id TYPE text', 'of type uuid'],
    [
      'CREATE TRIGGER other BEFORE UPDATE ON billing.events FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger()',
      'does more than refuse',
    ],
    [
      'CREATE TRIGGER other BEFORE TRUNCATE OR UPDATE ON billing.events EXECUTE FUNCTION billing.refuse_change()',
      'which no shard gets',
    ],
  ])('could not after: %s', async (change, obstacle) => {
    const client = await app.pool.connect();
    try {
      await client.query(`BEGIN; ${change}`);
      expect((await client.query(OBSTACLES, [distributed()])).rows).toEqual([
        { obstacle: expect.stringContaining(obstacle) },
      ]);
    } finally {
      await client.query('ROLLBACK').finally(() => client.release());
    }
  });

  it('cost one PostgreSQL no second lock', async () => {
    await app.api.createAdvertiser({ funds: '1' });
    expect(await app.sql('SELECT FROM billing.account_locks')).toEqual([]);
  });
});

it('runs on one PostgreSQL after a cluster’s dump was restored there', async () => {
  await app.sql(`
    CREATE TABLE billing.shard_probes (advertiser_id uuid PRIMARY KEY);
    INSERT INTO billing.migrations (timestamp, name) VALUES (0, 'DistributedOverCitus')`);
  expect(await runCli(['migrate'], app.env)).toMatchObject({ status: 0, stderr: '' });
  const campaign = await app.api.createCampaign(
    (await app.api.createAdvertiser({ funds: '1' })).id,
  );
  expect(await app.api.send(click(campaign.id))).toMatchObject([{ billed: '1.00' }]);
  expect(await app.verify()).toEqual([]);
});

it('gives Citus a migration one statement at a time', () => {
  const statements = [
    `-- it's first; really\nCOMMENT ON TABLE "a;b" IS 'it''s; here'`,
    `CREATE FUNCTION f() RETURNS void AS $body$ BEGIN PERFORM $$;$$; END $body$ LANGUAGE plpgsql`,
    `/* one; two */ SELECT E'\\';', $$;$$`,
  ];
  expect(splitStatements(`\n${statements.join(';\n')};\n`)).toEqual(statements);
});

describe('adtill distribute', () => {
  it.each([
    [
      [],
      1,
      /cannot be distributed yet:\n- (This PostgreSQL has no Citus|Citus is not in this database)/,
    ],
    [['--shards', '1'], 2, /from 2 to 1024/],
    [['--shards', '8.5'], 2, /from 2 to 1024/],
  ])('with %j says what is wrong', async (args, status, message) => {
    expect(await runCli(['distribute', ...args], app.env)).toMatchObject({
      status,
      stderr: expect.stringMatching(message),
    });
  });

  it('asks for DATABASE_URL', async () => {
    expect(await runCli(['distribute'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Set DATABASE_URL'),
    });
  });
});
