import { createHash, randomUUID } from 'node:crypto';
import { IdentityPort } from '@adtill/identity';
import { ADMIN_KEY, ApiClient } from '@test/api-client';
import { startApp, useApp } from '@test/app';
import { runCli } from '@test/cli';

const app = useApp();
const statusWith = async (key: string) =>
  (await new ApiClient(app.url, key).get('/advertisers')).status;

it('makes no first key when ADTILL_ADMIN_KEY is set, and does not store that one', async () => {
  expect(await app.nest.get(IdentityPort).createFirstAdminKey()).toBeNull();
  expect([await statusWith(ADMIN_KEY), await statusWith(`${ADMIN_KEY}x`)]).toEqual([200, 401]);
  expect(await app.sql(`SELECT FROM identity.api_keys WHERE role = 'admin'`)).toEqual([]);
});

it('shows a key once, keeps only its hash, and refuses it as soon as it is revoked', async () => {
  const created = await app.api.post('/api-keys', { name: ' Reports ', role: 'viewer' });
  const { key, ...shown } = created.body;
  expect(created).toMatchObject({ status: 201, body: { name: 'Reports', hint: key.slice(-4) } });
  expect((await app.api.get('/api-keys')).body.data).toContainEqual(shown);
  const [row] = await app.sql('SELECT * FROM identity.api_keys WHERE id = $1', [shown.id]);
  expect(row.secret_hash).toBe(createHash('sha256').update(key).digest('hex'));
  expect(JSON.stringify(row)).not.toContain(key.slice(-12));
  expect([await statusWith(key), await statusWith(row.secret_hash)]).toEqual([200, 401]);

  expect((await app.api.delete(`/api-keys/${shown.id}`)).status).toBe(204);
  expect(await statusWith(key)).toBe(401);
  expect((await app.api.get('/api-keys')).body.data).not.toContainEqual(shown);
  expect((await app.api.delete(`/api-keys/${shown.id}`)).status).toBe(404);
});

it.each([
  [{ role: 'owner' }, '/role', 'must be one of'],
  [{ name: ' ' }, '/name', 'must not be empty'],
  [{ key: 'mine' }, '/key', 'not a known field'],
  [{ advertiser_id: randomUUID() }, '/advertiser_id', 'names no advertiser'],
  ...['admin', 'finance', 'ingest'].map((role): [object, string, string] => [
    { role, advertiser_id: randomUUID() },
    '/advertiser_id',
    'only for the roles',
  ]),
])('refuses a key with a bad field (%#)', async (fields, pointer, detail) => {
  expect(await app.api.post('/api-keys', { name: 'Key', role: 'viewer', ...fields })).toMatchObject(
    {
      status: 400,
      body: { errors: [{ pointer, detail: expect.stringContaining(detail) }] },
    },
  );
});

it('makes one first admin key, however many ask at once, and none after it is revoked', async () => {
  const fresh = await startApp({}, { ADTILL_ADMIN_KEY: '' });
  const ask = () => fresh.nest.get(IdentityPort).createFirstAdminKey();
  const keys = (await Promise.all(Array.from({ length: 8 }, ask))).filter(Boolean);
  const admin = new ApiClient(fresh.url, keys[0]);
  await admin.ok('DELETE', `/api-keys/${(await admin.ok('GET', '/api-keys')).data[0].id}`);
  const later = await ask();
  await fresh.stop();
  expect([keys.length, later]).toEqual([1, null]);
});

it('adtill keys create prints a key that works', async () => {
  const { id } = await app.api.createAdvertiser();
  const args = ['keys', 'create', '--name', 'Portal', '--role', 'viewer', '--advertiser-id', id];
  const { status, stdout } = await runCli([...args, '--json'], app.env);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { role: 'viewer', advertiser_id: id }]);
  expect(await statusWith(JSON.parse(stdout).key)).toBe(200);
});
