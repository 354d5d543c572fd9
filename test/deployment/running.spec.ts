import { ADMIN_KEY, ApiClient } from '@test/api-client';
import { useApp } from '@test/app';
import { runCli, startServer } from '@test/cli';
import { createDatabase } from '@test/postgres';
import { until } from '@test/waiting';
import { Client } from 'pg';

const app = useApp();
const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function emptyDatabase() {
  const { url, drop } = await createDatabase();
  cleanUps.push(drop);
  return { DATABASE_URL: url };
}

async function serve(env: Record<string, string>, args?: string[]) {
  const server = await startServer(env, args);
  cleanUps.push(() => server.stop('SIGKILL'));
  return server;
}

const health = (url: string) =>
  Promise.all(
    ['livez', 'healthz', 'readyz'].map(async (path) => (await fetch(`${url}/${path}`)).status),
  );

it('prints one first admin key when two instances start together', async () => {
  const env = await emptyDatabase();
  const servers = await Promise.all([serve(env), serve(env)]);
  const keys = servers.flatMap(({ output }) => output.stdout.match(/adtill_\w+/g) ?? []);
  expect(keys).toHaveLength(1);
  for (const { url, stop } of servers) {
    expect((await new ApiClient(url, keys[0]).get('/api-keys')).status).toBe(200);
    expect((await stop()).stderr).not.toContain(keys[0]);
  }
});

it('is alive and healthy but not ready until it is migrated', async () => {
  const env = await emptyDatabase();
  const [server, verify] = await Promise.all([serve(env, []), runCli(['verify'], env)]);
  expect(await health(server.url)).toEqual([200, 200, 503]);
  expect((await new ApiClient(server.url).get('/advertisers')).body).toMatchObject({
    status: 503,
    detail: expect.stringContaining('adtill migrate'),
  });
  expect(verify).toMatchObject({ status: 1, stderr: expect.stringContaining('adtill migrate') });
  await runCli(['migrate'], env);
  expect(await health(server.url)).toEqual([200, 200, 200]);

  await until(() => server.output.stdout.includes('/welcome#'));
  const key = /adtill_\w+/.exec(server.output.stdout)![0];
  const api = new ApiClient(server.url, key);
  // Only a job fills the trail.
  await api.ok('POST', '/api-keys', { name: 'Reader', role: 'viewer' });
  await until(async () => (await api.ok('GET', '/activity')).data.length > 0);
  expect(await server.stop()).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('job failed'),
  });
});

it('stops cleanly while it waits for a migration', async () => {
  const server = await serve(await emptyDatabase(), []);
  expect(await server.stop()).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('job failed'),
  });
});

it('stays alive while the database is away, and recovers', async () => {
  const [{ name }] = await app.sql('SELECT current_database() AS name');
  const postgres = new Client(process.env.TEST_POSTGRES_URL);
  await postgres.connect();
  cleanUps.push(() => postgres.end());
  await postgres.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await postgres.query(
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1 AND application_name = 'Adtill'`,
    [name],
  );
  const [away, { status, headers }] = [await health(app.url), await app.api.get('/advertisers')];
  await postgres.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  expect([away, status, headers.get('retry-after')]).toEqual([[200, 503, 503], 503, '1']);
  expect(await health(app.url)).toEqual([200, 200, 200]);
});

it('finishes a request in flight on SIGTERM, and logs it as JSON without secrets', async () => {
  const server = await serve(app.env);
  const blocker = await app.pool.connect();
  await blocker.query('BEGIN; LOCK identity.api_keys');
  const answer = new ApiClient(server.url).post(
    '/api-keys',
    { name: 'Late', role: 'viewer' },
    { 'x-request-id': 'late-1' },
  );
  await until(
    async () =>
      (
        await app.sql(
          `SELECT FROM pg_locks WHERE NOT granted AND relation = 'identity.api_keys'::regclass`,
        )
      ).length,
  );
  const exited = server.stop();
  await until(() =>
    fetch(`${server.url}/livez`).then(
      () => false,
      () => true,
    ),
  );
  await blocker.query('COMMIT').finally(() => blocker.release());

  const [{ status, headers, body }, exit] = await Promise.all([answer, exited]);
  expect([status, headers.get('x-request-id'), exit.status]).toEqual([201, 'late-1', 0]);
  expect(
    exit.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(
    expect.objectContaining({ request_id: 'late-1', route: '/api/v1/api-keys', status: 201 }),
  );
  for (const secret of [ADMIN_KEY, body.key])
    expect(exit.stdout + exit.stderr).not.toContain(secret);
});

it.each([
  ['--version', {}, 0, /^\d+\.\d+\.\d+\n$/],
  ['keys create --name x --role owner', {}, 2, /--role/],
  ['serve', { PORT: 'http' }, 2, /^adtill: PORT must be/],
])('adtill %s with %j exits with %i', async (command, env, expected, message) => {
  const { status, stdout, stderr } = await runCli(command.split(' '), { ...app.env, ...env });
  expect([status, stdout + stderr]).toEqual([expected, expect.stringMatching(message)]);
});

it('names the port that is in use, and keeps the first key for a start that works', async () => {
  const env = { ...app.env, ADTILL_ADMIN_KEY: '', PORT: new URL(app.url).port };
  expect(await runCli(['serve'], env)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`PORT ${env.PORT}.*in use`),
  });
  expect(await app.sql(`SELECT FROM identity.api_keys WHERE role = 'admin'`)).toEqual([]);
});
