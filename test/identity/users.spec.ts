import { IdentityPort } from '@adtill/identity';
import { FakeClock, useApp } from '@test/app';
import { runCli, startServer } from '@test/cli';
import { Browser, invite, join, tokenOf } from '@test/cookie-client';

const clock = new FakeClock(new Date().toISOString());
const app = useApp({ clock });
const stranger = () => new Browser(app.url);
const inspect = (url: string) => stranger().post('/welcome/inspect', { token: tokenOf(url) });
const firstAdminLink = () => app.nest.get(IdentityPort).createFirstAdminLink();
const statusesOf = async (calls: Promise<{ status: number }>[]) =>
  (await Promise.all(calls)).map(({ status }) => status).sort();

beforeEach(async () => {
  clock.set(new Date().toISOString());
  await app.sql('TRUNCATE identity.users CASCADE');
});

it('prints a link that makes the first admin, and keeps it out of the log', async () => {
  const server = await startServer(app.env);
  const { stdout, stderr } = await server.stop();
  const [url] = /\S+#\w+/.exec(stdout)!;
  expect(url).toBe(`${server.url}/welcome#${tokenOf(url)}`);
  expect(stderr).not.toContain(tokenOf(url));
  expect((await inspect(url)).body).toMatchObject({ purpose: 'first_admin', email: null });
  const browser = stranger();
  expect((await browser.redeem(url)).body.errors).toMatchObject([
    { pointer: '/email' },
    { pointer: '/name' },
  ]);
  await browser.redeem(url, { email: 'ada@shop.test', name: 'Ada' });
  expect((await browser.ok('GET', '/users')).data).toMatchObject([
    { role: 'admin', status: 'active' },
  ]);
  expect(await firstAdminLink()).toBeNull();
});

it('makes one first admin when the links of two starts are used at once', async () => {
  const urls = [await firstAdminLink(), await firstAdminLink()];
  expect(
    await statusesOf(
      urls.map((url, n) => stranger().redeem(url!, { email: `${n}@shop.test`, name: 'Ada' })),
    ),
  ).toEqual([200, 404]);
});

it('takes an invitation once, and a weak password does not use it up', async () => {
  const { email, status, link } = await invite(app.api);
  expect(status).toBe('invited');
  expect(JSON.stringify(await app.sql('SELECT * FROM identity.links'))).not.toContain(
    tokenOf(link.url),
  );
  expect((await stranger().redeem(link.url, { password: 'short' })).status).toBe(400);
  expect((await stranger().redeem(link.url, { email: 'other@shop.test' })).status).toBe(400);
  expect((await inspect(link.url)).body).toMatchObject({ purpose: 'invitation', email });
  expect(await statusesOf([1, 2, 3].map(() => stranger().redeem(link.url)))).toEqual([
    200, 404, 404,
  ]);
});

it.each<[string, (id: string) => unknown]>([
  ['a newer link', (id) => app.api.ok('POST', `/users/${id}/password-link`)],
  ['a corrected email', (id) => app.api.ok('PATCH', `/users/${id}`, { email: 'right@shop.test' })],
  ['removal', (id) => app.api.ok('DELETE', `/users/${id}`)],
  ['a week', () => clock.advance(7 * 86_400_000)],
])('%s ends an invitation', async (_, end) => {
  const { id, link } = await invite(app.api);
  await end(id);
  expect(await statusesOf([inspect(link.url), stranger().redeem(link.url)])).toEqual([404, 404]);
});

it('prints a link for someone who is locked out', async () => {
  const { email } = await join(app.api);
  const [known, unknown] = await Promise.all(
    [email.toUpperCase(), 'nobody@shop.test'].map((each) =>
      runCli(['users', 'link', each], app.env),
    ),
  );
  expect((await inspect(known.stdout.trim())).body).toMatchObject({
    purpose: 'password_reset',
    email,
  });
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringContaining('no such user') });
});

it('gives an email to one user at a time', async () => {
  const { id, email } = await join(app.api);
  const again = () =>
    app.api.post('/users', { email: email.toUpperCase(), name: 'Bo', role: 'viewer' });
  expect((await again()).body.code).toBe('email_taken');
  await app.api.ok('DELETE', `/users/${id}`);
  expect((await again()).status).toBe(201);
  expect((await stranger().signIn(email)).status).toBe(401);
  expect((await app.api.ok('GET', '/users')).data).toMatchObject([{ name: 'Bo' }]);
});

it('ties a user to an advertiser as it ties a key', async () => {
  const [mine] = [await app.api.createAdvertiser(), await app.api.createAdvertiser()];
  const { id, browser } = await join(app.api, { advertiser_id: mine.id });
  const patch = (changes: object) => app.api.patch(`/users/${id}`, changes);
  expect((await patch({ name: 'Bo' })).body).toMatchObject({ name: 'Bo', advertiser_id: mine.id });
  expect((await browser.ok('GET', '/advertisers')).data).toMatchObject([{ id: mine.id }]);
  for (const changes of [{ role: 'admin' }, { advertiser_id: id }])
    expect((await patch(changes)).body.errors).toMatchObject([{ pointer: '/advertiser_id' }]);
  await patch({ advertiser_id: null });
  expect((await browser.ok('GET', '/advertisers')).data).toHaveLength(2);
});

it('keeps the last admin, for whom an invited one is no substitute', async () => {
  const { id, browser } = await join(app.api, { role: 'admin' });
  const invited = await invite(browser, { role: 'admin' });
  expect((await browser.delete(`/users/${id}`)).body.code).toBe('last_admin');
  expect((await browser.patch(`/users/${id}`, { role: 'viewer' })).body.code).toBe('last_admin');
  expect((await browser.delete(`/users/${invited.id}`)).status).toBe(204);
});

it('keeps one admin when all are removed or demoted at once', async () => {
  const admins = await Promise.all([1, 2, 3, 4].map(() => join(app.api, { role: 'admin' })));
  const statuses = await statusesOf(
    admins.map(({ id }, n) =>
      n % 2 ? app.api.delete(`/users/${id}`) : app.api.patch(`/users/${id}`, { role: 'viewer' }),
    ),
  );
  expect(statuses.filter((status) => status >= 300)).toEqual([409]);
  const { data } = await app.api.ok('GET', '/users');
  expect(data.filter(({ role }: any) => role === 'admin')).toHaveLength(1);
});

it('gives a user a version, which only a change of details raises', async () => {
  const { id, email, link } = await invite(app.api);
  const path = `/users/${id}`;
  const first = { 'if-match': '"1"' };
  await stranger().redeem(link.url);
  await stranger().signIn(email);
  expect((await app.api.patch(path, {}, first)).headers.get('etag')).toBe('"1"');
  expect((await app.api.patch(path, { role: 'finance' }, first)).body.version).toBe(2);
  expect((await app.api.patch(path, { role: 'viewer' }, first)).status).toBe(412);
  expect((await app.api.delete(path, first)).status).toBe(412);
  await app.api.ok('PATCH', path, { name: 'Bo' });
  await stranger().redeem((await app.api.ok('POST', `${path}/password-link`)).url, { name: 'Cy' });
  const { body, headers } = await app.api.get(path);
  expect([body.name, body.role, headers.get('etag')]).toEqual(['Cy', 'finance', '"4"']);
});

it('says until when an invitation works', async () => {
  const { id, link } = await invite(app.api);
  const expiry = async () => (await app.api.ok('GET', '/users')).data[0].invitation_expires_at;
  expect(await expiry()).toBe(link.expires_at);
  clock.advance(7 * 86_400_000);
  expect(await expiry()).toBeNull();
  const { expires_at } = await app.api.ok('POST', `/users/${id}/password-link`);
  expect(await expiry()).toBe(expires_at);
  const moved = await app.api.ok('PATCH', `/users/${id}`, { email: 'right@shop.test' });
  expect(moved).toMatchObject({ status: 'invited', invitation_expires_at: null });
});
