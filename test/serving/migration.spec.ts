import { createApp, Lifecycle, readConfig } from '@adtill/api';
import { createLogger } from '@adtill/platform';
import { createDatabase } from '@test/postgres';
import { Client } from 'pg';
import { RELEASES } from '../release/releases';

const APART = { ADTILL_CONTEXTS: 'billing', ADTILL_SERVING_URL: 'http://serving.invalid' };
let database: Awaited<ReturnType<typeof createDatabase>>;
let client: Client;

beforeEach(async () => {
  database = await createDatabase();
  client = new Client(database.url);
  await client.connect();
});
afterEach(() => client.end().then(database.drop));

const sql = async (text: string) => (await client.query(text)).rows;
const loadRelease = () => sql(RELEASES[0].dump('http://receiver.invalid'));
const rowsIn = async (schema: string) => [
  await sql(`SELECT * FROM ${schema}.link_secrets ORDER BY 1`),
  await sql(`SELECT fingerprint, event_id, clicked_at FROM ${schema}.visitor_clicks ORDER BY 1`),
];
const schemasWithSecrets = async () =>
  (await sql(`SELECT schemaname FROM pg_tables WHERE tablename = 'link_secrets'`)).map(
    ({ schemaname }) => schemaname,
  );

async function migrate(settings = {}) {
  const config = readConfig({ DATABASE_URL: database.url, ...settings });
  const nest = await createApp(config, { logger: createLogger('error') });
  await nest
    .get(Lifecycle)
    .openDatabase(config, { migrate: true })
    .finally(() => nest.close());
}

it.each([
  [{}, ['serving']],
  [APART, []],
])('with %j leaves a new database with link secrets in %j', async (settings, schemas) => {
  await migrate(settings);
  expect(await schemasWithSecrets()).toEqual(schemas);
});

it('keeps the released secrets and visitors until serving has taken them over', async () => {
  await loadRelease();
  const before = await rowsIn('billing');
  expect(before).not.toContainEqual([]);
  await expect(migrate(APART)).rejects.toThrow('once with serving in the same process');
  expect(await rowsIn('billing')).toEqual(before);
  await migrate({ ...APART, ADTILL_CONTEXTS: 'billing,serving' });
  expect(await rowsIn('serving')).toEqual(before);
  expect((await schemasWithSecrets()).sort()).toEqual([
    'acme_billing',
    'globex_billing',
    'serving',
  ]);
});

it('does not take the tables away from a release that still runs', async () => {
  await loadRelease();
  await sql(`SET application_name = 'adtill'`);
  await expect(migrate()).rejects.toThrow('0.1.0 is still using this database');
  expect(await schemasWithSecrets()).toContain('billing');
  await sql('RESET application_name');
  await migrate();
  expect(await schemasWithSecrets()).toContain('serving');
});

it('makes no new secrets beside a billing that was moved without serving', async () => {
  await loadRelease();
  await migrate({ ADTILL_CONTEXTS: 'billing' });
  await sql('DROP SCHEMA serving CASCADE');
  await expect(migrate({ ADTILL_CONTEXTS: 'billing' })).rejects.toThrow('Copy the schema serving');
});
