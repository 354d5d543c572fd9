import { Database } from '@adtill/platform';
import { useApp } from '@test/app';
import { runCli } from '@test/cli';
import { createDatabase } from '@test/postgres';
import { DataSource } from 'typeorm';

// TypeORM's own check misses index predicates, CHECK bodies and undeclared tables. Keys are
// compared without their names, which TypeORM makes up.
const DESCRIBE = `
  WITH tables AS (
    SELECT oid, oid::regclass::text AS name FROM pg_class
    WHERE relkind IN ('r', 'p') AND relname <> 'migrations'
      AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema'))
  SELECT concat_ws(' ', name, attname, format_type(atttypid, atttypmod), attnotnull,
    nullif(attcollation, 0)::regcollation, pg_get_expr(adbin, adrelid), attidentity) AS fact
  FROM tables JOIN pg_attribute ON attrelid = tables.oid AND attnum > 0 AND NOT attisdropped
    LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  UNION ALL
  SELECT concat_ws(' ', name, CASE contype WHEN 'c' THEN conname END, pg_get_constraintdef(c.oid))
  FROM tables JOIN pg_constraint c ON conrelid = tables.oid AND contype <> 'n'
  UNION ALL
  SELECT pg_get_indexdef(indexrelid)
  FROM tables JOIN pg_index ON indrelid = tables.oid AND NOT indisprimary
  ORDER BY 1`;

const app = useApp();
const factsOf = (rows: any[]) => rows.map(({ fact }) => fact);
let declared: string[];

beforeAll(async () => {
  const { url, drop } = await createDatabase();
  const { storages } = app.nest.get(Database);
  const entities = storages.flatMap(({ context, tables }) =>
    tables.map((table) => table.entityIn(context)),
  );
  const source = await new DataSource({
    type: 'postgres',
    url,
    entities,
    installExtensions: false,
  }).initialize();
  for (const { context } of storages) await source.query(`CREATE SCHEMA ${context}`);
  await source.synchronize();
  // An entity cannot declare an index on an expression.
  for (const budget of ['budget_total', 'budget_daily'])
    await source.query(
      `CREATE INDEX terms_by_${budget} ON billing.terms (campaign_id, (revision / 256), ${budget})`,
    );
  await source.query('CREATE INDEX invoices_by_number ON billing.invoices (lower(number))');
  await source.query(
    `CREATE INDEX invoices_by_search_key ON billing.invoices (regexp_replace(number, '[^1-9]', '', 'g'))`,
  );
  declared = factsOf(await source.query(DESCRIBE));
  await source.destroy();
  await drop();
});

it('lists migrations in the order in which they run', () => {
  for (const { migrations } of app.nest.get(Database).storages) {
    const numbers = migrations.map(({ name }) => name.slice(-13));
    expect(numbers).toEqual([...new Set(numbers)].sort());
  }
});

it('migrates to exactly what the entities declare', async () => {
  expect(factsOf(await app.sql(DESCRIBE))).toEqual(declared);
});

it.each([
  'CREATE TABLE billing.undeclared (n integer)',
  'ALTER TABLE identity.api_keys ALTER hint DROP NOT NULL',
  `ALTER TABLE identity.api_keys ALTER hint SET DEFAULT ''`,
  'ALTER TABLE identity.api_keys ALTER hint TYPE text COLLATE "C"',
  'ALTER TABLE billing.postings DROP CONSTRAINT postings_balance, ADD CONSTRAINT postings_balance CHECK (bank = 0)',
  `DROP INDEX identity.api_keys_secret_hash;
   CREATE UNIQUE INDEX api_keys_secret_hash ON identity.api_keys (secret_hash) WHERE revoked_at IS NULL`,
])('would notice: %s', async (change) => {
  const results: any = await app.pool.query(`BEGIN; ${change}; ${DESCRIBE}; ROLLBACK`);
  expect(factsOf(results.at(-2).rows)).not.toEqual(factsOf(await app.sql(DESCRIBE)));
});

it('applies each migration once when three processes migrate together', async () => {
  const { url, drop } = await createDatabase();
  const runs = await Promise.all(
    [1, 2, 3].map(() => runCli(['migrate', '--json'], { DATABASE_URL: url, LOG_LEVEL: 'warn' })),
  );
  await drop();
  expect(runs).toMatchObject(Array(3).fill({ status: 0, stderr: '' }));
  const all = app.nest
    .get(Database)
    .storages.flatMap(({ migrations }) => migrations.map(({ name }) => name));
  expect(runs.flatMap(({ stdout }) => JSON.parse(stdout).applied).sort()).toEqual(all.sort());
});

it('refuses a database that cannot hold every text', async () => {
  const url = new URL(process.env.TEST_POSTGRES_URL!);
  url.pathname = 'latin1';
  await app.sql(`CREATE DATABASE latin1 ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`);
  const run = await runCli(['migrate'], { DATABASE_URL: url.href });
  await app.sql('DROP DATABASE latin1 WITH (FORCE)');
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('encoding is LATIN1') });
});
