import { Database, sql } from '@adtill/platform';
import { ApiClient, click } from '@test/api-client';
import { useApp } from '@test/app';
import { runCli, startServer } from '@test/cli';
import { join } from '@test/cookie-client';
import { ARRIVES, linksFor, open, servedCampaign } from '@test/links';
import { newDataDir, spoolFiles } from '@test/spool';
import { until } from '@test/waiting';

const app = useApp({}, { ADTILL_DATA_DIR: newDataDir() });
const LATER = 'FromALaterBuild9999999999999';
const migrateIn = (schema: string) =>
  `INSERT INTO ${schema}.migrations (timestamp, name) VALUES (9999999999999, '${LATER}')`;
const forgetIn = (schema: string) =>
  app.sql(`DELETE FROM ${schema}.migrations WHERE name = '${LATER}'`);

async function everyRow() {
  const tables = await app.sql(`SELECT relid::regclass AS name FROM pg_stat_user_tables`);
  const rows = tables.map(({ name }) => `SELECT '${name} ' || t::text AS row FROM ${name} t`);
  return app.sql(`${rows.join(' UNION ALL ')} ORDER BY 1`);
}

it.each([
  ['serve', 'billing'],
  ['serve --migrate', 'identity'],
  ['migrate', 'catalog'],
  ['verify', 'activity'],
])('adtill %s refuses a later migration in %s', async (command, schema) => {
  await app.sql(migrateIn(schema));
  const { status, stderr } = await runCli(command.split(' '), { ...app.env, PORT: '0' });
  await forgetIn(schema);
  expect([status, stderr]).toEqual([1, expect.stringMatching(`does not know \\(${LATER}\\)`)]);
});

it('goes on redirecting and spooling, and writes nothing else', async () => {
  const { id, advertiser_id } = await servedCampaign(app.api);
  const { email, browser } = await join(app.api);
  const server = await startServer(app.env);
  try {
    const api = new ApiClient(server.url);
    const served = await linksFor(api, { id }, { visitor: 'v' });
    await app.sql(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('adtill migrations billing'));
      ${migrateIn('billing')}; COMMIT`);
    const before = await everyRow();

    expect(await open(served.click)).toMatchObject(ARRIVES);
    const there = browser.copyAt(server.url);
    const answers = await Promise.all([
      api.post('/events', { events: [click(id)] }),
      api.post(`/advertisers/${advertiser_id}/payments`, { amount: '1', reference: 'late' }),
      api.post(`/campaigns/${id}/pause`),
      api.post('/api-keys', { name: 'Late', role: 'viewer' }),
      there.signIn(email, 'not the password'),
      there.delete('/session'),
    ]);
    expect(answers.map(({ body }) => body.code)).toEqual(Array(6).fill('outdated_build'));
    expect((await fetch(`${server.url}/readyz`)).status).toBe(503);
    await until(() => server.output.stderr.includes('DrainSpoolJob'));
    expect(await server.stop()).toMatchObject({ status: 0 });
    expect(await everyRow()).toEqual(before);
  } finally {
    await server.stop('SIGKILL');
    await forgetIn('billing');
  }

  const next = await startServer(app.env);
  await until(() => spoolFiles(app.env.ADTILL_DATA_DIR).length === 0).finally(next.stop);
  expect((await app.api.campaign(id)).spend_total).toBe('1.00');
});

it('holds a write back during a migration, and refuses it afterwards', async () => {
  const migration = await app.pool.connect();
  await migration.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('adtill migrations catalog'));
    ${migrateIn('catalog')}`);
  const write = app.nest.get(Database).query(sql`DELETE FROM identity.api_keys`);
  const refused = write.catch(({ code }) => code);
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
  await until(async () => (await app.sql(waiting)).length);
  await migration.query('COMMIT').finally(() => migration.release());
  expect(await refused.finally(() => forgetIn('catalog'))).toBe('outdated_build');
});
