import { createApp, Lifecycle, readConfig } from '@adtill/api';
import { FakeClock, useApp } from '@test/app';
import { Browser, invite, join, PASSWORD } from '@test/cookie-client';

const clock = new FakeClock('2026-11-03T09:00:00Z');
const app = useApp({ clock });
const stranger = () => new Browser(app.url);
const statusAt = async (browser: Browser) => (await browser.get('/me')).status;

async function startInstance(settings = {}) {
  const config = readConfig({ ...app.env, LOG_LEVEL: 'error', ...settings });
  const nest = await createApp(config, { clock });
  await nest.get(Lifecycle).openDatabase(config, { migrate: false });
  await nest.listen(0, '127.0.0.1');
  return { url: await nest.getUrl(), stop: () => nest.close() };
}

let other: Awaited<ReturnType<typeof startInstance>>;
beforeAll(async () => void (other = await startInstance()));
afterAll(() => other.stop());

it('signs in however the email and the accents are typed, and stores only hashes', async () => {
  const { id, link } = await invite(app.api, { email: 'Ada@Shop.test' });
  await stranger().redeem(link.url, { password: 'caf\u00e9 at half past' });
  const browser = stranger();
  const { body, headers } = await browser.signIn(' ADA@shop.test ', 'cafe\u0301 at half past');
  expect(body).toEqual({
    user_id: id,
    has_password: true,
    email: 'ada@shop.test',
    name: 'Ada',
    role: 'viewer',
    advertiser_id: null,
  });
  expect(await browser.ok('GET', '/me')).toEqual(body);
  expect(headers.getSetCookie()[0]).toMatch(
    /^adtill_session=\w{64}; Max-Age=604800; Path=\/; HttpOnly; SameSite=Strict$/,
  );
  const stored = JSON.stringify(await app.sql('SELECT * FROM identity.users, identity.sessions'));
  expect(stored).toContain('$argon2id$v=19$m=19456,t=2,p=1$');
  expect(stored).not.toContain(browser.cookies.get('adtill_session'));
});

it('tells a key who it is, and that it has no password', async () => {
  const key = await app.api.as('ingest');
  expect(await key.ok('GET', '/me')).toMatchObject({
    user_id: null,
    email: null,
    name: 'ingest',
    role: 'ingest',
  });
  expect(
    (await key.put('/me/password', { current_password: PASSWORD, new_password: PASSWORD })).status,
  ).toBe(403);
});

it('answers and throttles alike on all instances, whether or not there is an account', async () => {
  const emails = [(await join(app.api)).email, (await invite(app.api)).email, 'nobody@shop.test'];
  const answers = [];
  for (const email of emails) {
    const tries = await Promise.all(
      Array.from({ length: 12 }, (_, n) =>
        new Browser(n % 2 ? app.url : other.url).signIn(email, 'wrong'),
      ),
    );
    answers.push(
      tries
        .sort((a, b) => a.status - b.status)
        .map(({ body, headers }) => ({ ...body, wait: headers.get('retry-after') })),
    );
  }
  expect(answers[0]).toMatchObject([
    ...Array(10).fill({ status: 401 }),
    ...Array(2).fill({ status: 429, wait: '300' }),
  ]);
  expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
});

it('lets a stranger keep out no browser that has signed in, and others for five minutes', async () => {
  const { email, browser } = await join(app.api);
  await browser.ok('DELETE', '/session');
  for (let n = 0; n < 10; n++) await stranger().signIn(email, 'wrong');
  expect((await browser.signIn(email)).status).toBe(200);
  expect(
    (await new Browser(app.url, new Map([['adtill_browser', 'made-up']])).signIn(email)).status,
  ).toBe(429);
  clock.advance(5 * 60_000);
  expect((await stranger().signIn(email)).status).toBe(200);
});

type Member = Awaited<ReturnType<typeof join>>;
const NEW_PASSWORD = 'quite another phrase';

it.each<[string, (member: Member) => unknown]>([
  ['signing out', ({ browser }) => browser.ok('DELETE', '/session')],
  ['signing in anew', ({ browser, email }) => browser.signIn(email)],
  ['removal', ({ id }) => app.api.ok('DELETE', `/users/${id}`)],
  [
    'a reset',
    async ({ id }) =>
      stranger().redeem((await app.api.ok('POST', `/users/${id}/password-link`)).url),
  ],
  [
    'a new password',
    ({ browser }) =>
      browser.ok('PUT', '/me/password', { current_password: PASSWORD, new_password: NEW_PASSWORD }),
  ],
  ['a week', () => clock.advance(7 * 86_400_000)],
])('%s ends a session at once on another instance', async (_, end) => {
  const member = await join(app.api);
  const elsewhere = member.browser.copyAt(other.url);
  expect(await statusAt(elsewhere)).toBe(200);
  await end(member);
  expect(await statusAt(elsewhere)).toBe(401);
});

it('applies a new role at once on another instance, and names the user in the books', async () => {
  const { id, browser } = await join(app.api);
  const path = `/advertisers/${(await app.api.createAdvertiser()).id}`;
  const pay = () =>
    browser.copyAt(other.url).post(`${path}/payments`, { amount: '1', reference: 'r' });
  expect((await pay()).status).toBe(403);
  await app.api.ok('PATCH', `/users/${id}`, { role: 'finance' });
  expect((await pay()).status).toBe(201);
  expect((await app.api.ok('GET', `${path}/ledger`)).data).toMatchObject([{ actor: `user:${id}` }]);
});

it('changes a password only for someone who knows it, who stays signed in', async () => {
  const { email, browser } = await join(app.api);
  const change = (current_password: string, new_password: string) =>
    browser.put('/me/password', { current_password, new_password });
  expect((await change('wrong', NEW_PASSWORD)).body.errors).toMatchObject([
    { pointer: '/current_password' },
  ]);
  expect((await change(PASSWORD, 'short')).body.errors).toMatchObject([
    { pointer: '/new_password' },
  ]);
  expect((await change(PASSWORD, NEW_PASSWORD)).status).toBe(204);
  expect(await statusAt(browser)).toBe(200);
  expect((await stranger().signIn(email)).status).toBe(401);
  expect((await stranger().signIn(email, NEW_PASSWORD)).status).toBe(200);
});

it.each<[Record<string, string>, boolean]>([
  [{ 'sec-fetch-site': 'same-origin', origin: 'https://behind-a-proxy.test' }, true],
  [{ origin: 'OWN' }, true],
  [{ 'sec-fetch-site': 'same-site' }, false],
  [{ 'sec-fetch-site': 'cross-site' }, false],
  [{ origin: 'http://127.0.0.1:1' }, false],
  [{ origin: 'null' }, false],
])('takes a write or a sign-in with %j: %s', async (given, isTaken) => {
  const headers = given.origin === 'OWN' ? { origin: app.url } : given;
  const { id, email, browser } = await join(app.api);
  const { url } = await app.api.ok('POST', `/users/${id}/password-link`);
  const answers = [
    await browser.delete('/session', headers),
    await stranger().post('/session', { email, password: PASSWORD }, headers),
    await stranger().post(
      '/welcome/redeem',
      { token: url.split('#')[1], password: PASSWORD },
      headers,
    ),
  ];
  expect(answers.map(({ status }) => status)).toEqual(isTaken ? [204, 200, 200] : [403, 403, 403]);
});

it('links to the public URL, and makes the cookie Secure if that is https', async () => {
  const { id } = await join(app.api);
  const secure = await startInstance({ ADTILL_PUBLIC_URL: 'https://ads.shop.test/' });
  const browser = new Browser(secure.url);
  const { body } = await browser.post(
    `/users/${id}/password-link`,
    {},
    { authorization: `Bearer ${app.api.key}` },
  );
  const { headers } = await browser.redeem(body.url);
  const signOut = async (origin: string) => (await browser.delete('/session', { origin })).status;
  const statuses = [await signOut('http://ads.shop.test'), await signOut('https://ads.shop.test')];
  await secure.stop();
  expect(body.url).toMatch(/^https:\/\/ads\.shop\.test\/welcome#\w{64}$/);
  expect(headers.getSetCookie()[0]).toMatch(/^__Host-adtill_session=.*; Secure/);
  expect(statuses).toEqual([403, 204]);
});
