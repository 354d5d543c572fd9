import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { runCli, startServer } from '@test/cli';
import { askAs, hostOf, keyOf, startTenants, type TenantHost } from '@test/tenants';
import { until, whileHolding } from '@test/waiting';

let host: TenantHost;
beforeAll(async () => void (host = await startTenants(['acme', 'globex'])));
afterAll(() => host.stop());

const bearer = (key: string) => ({ authorization: `Bearer ${key}` });
const statusOf = async (name: string | null, path: string, headers = {}) =>
  (await askAs(name, host.server.url + path, headers)).status;
const dial = () => connect(Number(new URL(host.server.url).port), '127.0.0.1');
const headOf = (name: string, path: string, bytes: number) =>
  [
    `POST /api/v1${path} HTTP/1.1`,
    `Host: ${hostOf(name)}`,
    `Authorization: Bearer ${keyOf(name)}`,
    'Content-Type: application/json',
    `Content-Length: ${bytes}\r\n\r\n`,
  ].join('\r\n');

it('makes no schema without a tenant’s prefix', async () => {
  const rows = await host.sql(`SELECT nspname FROM pg_namespace
    WHERE nspname !~ '^(pg_.*|public|information_schema)$'`);
  const schemas = rows.map(({ nspname }) => nspname);
  expect(schemas).toEqual(expect.arrayContaining(['acme_billing', 'globex_identity']));
  expect(schemas.filter((name) => !/^(acme|globex)_/.test(name))).toEqual([]);
});

it('picks the tenant by Host alone, and gives any other host 404', async () => {
  const headers = { ...bearer(keyOf('acme')), 'x-forwarded-host': hostOf('acme') };
  for (const name of ['ads.acme.test', 'ADS.Acme.test:8443', 'ads.acme.test.'])
    expect(await statusOf(name, '/api/v1/me', headers)).toBe(200);
  for (const name of [null, 'acme', 'x.ads.acme.test', 'ads.acme.test.example']) {
    for (const path of ['/api/v1/me', '/docs', '/', '/livez/../api/v1/me']) {
      expect(await askAs(name, host.server.url + path, headers)).toMatchObject({
        status: 404,
        body: { code: 'not_found', detail: 'There is no such host' },
      });
    }
  }
});

it('answers what is not HTTP with a problem', async () => {
  expect(await text(dial().end('nonsense\r\n\r\n'))).toMatch(/^HTTP\/1.1 400.*problem\+json/s);
});

it('counts the bodies of all tenants against one bound', async () => {
  const bytes = 2_000_000;
  const holders = Array.from({ length: 11 }, dial);
  for (const socket of holders) socket.write(headOf('acme', '/events', bytes));
  const [refusal] = await Promise.race(holders.map((socket) => once(socket, 'data')));
  expect(String(refusal)).toMatch(/^HTTP\/1.1 503/);
  const send = async () => {
    const socket = dial().on('error', () => {});
    socket.write(headOf('globex', '/events', bytes) + '{}'.padEnd(bytes));
    const [answer] = await once(socket, 'data');
    socket.destroy();
    return String(answer).split(' ')[1];
  };
  expect(await send()).toBe('503');
  for (const socket of holders) socket.destroy();
  await until(async () => (await send()) === '400');
});

it('needs --tenant for a command, and keeps its work there', async () => {
  const create = ['keys', 'create', '--name', 'Ops', '--role', 'admin', '--json'];
  expect(await runCli(create, host.env)).toMatchObject({
    status: 2,
    stderr: 'adtill: Say which tenant with --tenant: one of acme, globex\n',
  });
  expect(await runCli([...create, '--tenant', 'initech'], host.env)).toMatchObject({ status: 2 });
  const { key } = JSON.parse((await runCli([...create, '--tenant=globex'], host.env)).stdout);
  expect(await statusOf(hostOf('globex'), '/api/v1/me', bearer(key))).toBe(200);
  expect(await statusOf(hostOf('acme'), '/api/v1/me', bearer(key))).toBe(401);
});

it('finishes a request in flight on SIGTERM, and waits for no idle connection', async () => {
  const { id } = await host.tenants[1].api.createAdvertiser();
  const body = JSON.stringify({ amount: '1', reference: 'slow' });
  const [unused, paying] = [dial(), dial()];
  await whileHolding(host.pool, 'SELECT FROM globex_billing.accounts FOR UPDATE', async () => {
    paying.write(headOf('globex', `/advertisers/${id}/payments`, body.length) + body);
    const waits = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await until(async () => (await host.sql(waits)).length > 0);
    host.server.child.kill('SIGTERM');
    await once(unused, 'close');
  });
  expect(await text(paying)).toMatch(/^HTTP\/1.1 201.*connection: close/is);
  expect((await host.server.exited).status).toBe(0);
});

it('answers probes by bare address, and is ready once every tenant is migrated', async () => {
  const three = { ADTILL_TENANTS: `${host.env.ADTILL_TENANTS},initech=${hostOf('initech')}` };
  await host.restart(three, []);
  const probes = (name: string | null) =>
    Promise.all(['/livez', '/healthz', '/readyz'].map((path) => statusOf(name, path)));
  expect(await probes(null)).toEqual([200, 200, 503]);
  expect(await probes(hostOf('acme'))).toEqual([200, 200, 200]);
  const { stdout } = await runCli(['migrate', '--json'], { ...host.env, ...three });
  const migrated = JSON.parse(stdout).applied.map((step) => step.split('/')[0]);
  expect(new Set(migrated)).toEqual(new Set(['initech']));
  expect(await probes(null)).toEqual([200, 200, 200]);
});

it('serves one tenant alone with --tenant', async () => {
  await host.restart({}, ['--tenant', 'globex']);
  expect(await statusOf(hostOf('globex'), '/api/v1/me', bearer(keyOf('globex')))).toBe(200);
  expect(await statusOf(hostOf('acme'), '/api/v1/me', bearer(keyOf('acme')))).toBe(404);
});

it('gives each tenant a first key and link, on the private database', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'adtill-tenants-'));
  const env = { ADTILL_DATA_DIR: folder, ADTILL_TENANTS: 'a=a.test,b=http://b.test:81' };
  const server = await startServer(env, []);
  try {
    const { stdout } = server.output;
    expect(stdout).toMatch(/https:\/\/a.test\/welcome#\w+.*http:\/\/b.test:81\/welcome#\w+/s);
    const statuses = [];
    for (const key of stdout.match(/adtill_\w+/g)!) {
      for (const name of ['a.test', 'b.test'])
        statuses.push((await askAs(name, `${server.url}/api/v1/me`, bearer(key))).status);
    }
    expect(statuses).toEqual([200, 401, 401, 200]);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
  expect((await server.exited).status).toBe(0);
});
