import { randomUUID } from 'node:crypto';
import { FakeClock, useApp } from '@test/app';
import { Browser, invite, join, tokenOf } from '@test/cookie-client';

const clock = new FakeClock('2026-11-10T12:00:00Z');
const app = useApp({ clock });
const MINUTE_MS = 60_000;

let shop: string;
beforeAll(async () => void (shop = (await app.api.createAdvertiser()).id));

const ask = (fields = {}, advertiserId = shop) =>
  app.api.post(`/advertisers/${advertiserId}/sign-in-links`, {
    email: `${randomUUID()}@shop.test`,
    role: 'manager',
    ...fields,
  });
const link = async (fields = {}) => (await ask(fields)).body;
const enter = ({ url }, browser = new Browser(app.url), headers = {}) =>
  browser.post('/session/link', { token: tokenOf(url) }, headers);
async function entered(made) {
  const browser = new Browser(app.url);
  expect((await enter(made, browser)).status).toBe(200);
  return browser;
}

it('makes a user who needs no password, and finds them again by their email', async () => {
  const first = await ask({ email: 'Ada@Shop.test' });
  expect(first).toMatchObject({ status: 201, body: { url: expect.stringContaining('/sign-in#') } });
  const second = await link({ email: 'ada@shop.test', name: 'Another name' });
  for (const made of [first.body, second]) {
    const browser = await entered(made);
    expect(await browser.ok('GET', '/me')).toEqual({
      user_id: first.body.user_id,
      email: 'ada@shop.test',
      name: 'ada',
      role: 'manager',
      advertiser_id: shop,
      has_password: false,
    });
    expect((await browser.get(`/advertisers/${shop}/account`)).status).toBe(200);
  }
  expect((await app.api.ok('GET', '/users')).data).toMatchObject([{ status: 'active' }]);
  expect((await new Browser(app.url).signIn('ada@shop.test')).status).toBe(401);
});

it('replaces another user’s session unless it is asked to keep it', async () => {
  const browser = await entered(await link({ email: 'here@shop.test' }));
  const keeping = ({ url }) =>
    browser.post('/session/link', { token: tokenOf(url), keep_other_session: true });
  expect((await keeping(await link({ email: 'here@shop.test' }))).status).toBe(200);
  const other = await link();
  expect(await keeping(other)).toMatchObject({
    status: 409,
    body: { code: 'other_user_signed_in' },
  });
  expect((await browser.ok('GET', '/me')).email).toBe('here@shop.test');
  expect((await enter(other, browser)).body.user_id).toBe(other.user_id);
});

it('works once, also when it is opened many times at once', async () => {
  const made = await link();
  const answers = await Promise.all([1, 2, 3, 4].map(() => enter(made)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
});

it('works for five minutes, and its session for twelve hours', async () => {
  const [early, late] = [await link(), await link()];
  clock.advance(5 * MINUTE_MS - 1);
  const browser = await entered(early);
  clock.advance(1);
  expect((await enter(late)).status).toBe(404);
  clock.advance(12 * 60 * MINUTE_MS - 2);
  expect((await browser.get('/me')).status).toBe(200);
  clock.advance(1);
  expect((await browser.get('/me')).status).toBe(401);
});

it('is not used up by a scanner, nor by another site’s page', async () => {
  const made = await link();
  const { pathname } = new URL(made.url);
  for (const method of ['HEAD', 'GET'])
    await (await fetch(app.url + pathname, { method })).arrayBuffer();
  expect((await enter(made, undefined, { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  await entered(made);
});

it('cannot set a password, and a password link cannot sign in', async () => {
  const made = await link();
  expect((await new Browser(app.url).redeem(made.url)).status).toBe(404);
  expect((await enter((await invite(app.api)).link)).status).toBe(404);
  const passwords = { current_password: 'anything at all', new_password: 'a long enough phrase' };
  expect((await (await entered(made)).put('/me/password', passwords)).status).toBe(400);
});

it('never opens a user with other access', async () => {
  const other = (await app.api.createAdvertiser()).id;
  for (const access of [
    { role: 'admin' },
    { role: 'manager' },
    { role: 'manager', advertiser_id: other },
    { role: 'viewer', advertiser_id: shop },
  ]) {
    const { email } = await invite(app.api, access);
    expect((await ask({ email: email.toUpperCase() })).body).toMatchObject({
      status: 409,
      code: 'email_taken',
    });
  }
  const { email, id } = await join(app.api, { role: 'manager', advertiser_id: shop });
  expect((await ask({ email, role: 'viewer' })).status).toBe(409);
  expect(await link({ email })).toMatchObject({ user_id: id });
});

it.each([{ role: 'finance', advertiser_id: null }, { role: 'viewer' }, { email: 'new@shop.test' }])(
  'does not follow a change of %j, while a password’s session does',
  async (change) => {
    const { email, id, browser } = await join(app.api, { role: 'manager', advertiser_id: shop });
    const [byLink, unused] = [await entered(await link({ email })), await link({ email })];
    await app.api.ok('PATCH', `/users/${id}`, { name: 'Renamed' });
    expect((await byLink.get('/me')).status).toBe(200);
    await app.api.ok('PATCH', `/users/${id}`, change);
    const answers = [await byLink.get('/me'), await enter(unused), await browser.get('/me')];
    expect(answers.map(({ status }) => status)).toEqual([401, 404, 200]);
  },
);

it('does not open a user who was removed', async () => {
  const made = await link();
  await app.api.ok('DELETE', `/users/${made.user_id}`);
  expect((await enter(made)).status).toBe(404);
});

it('is only for an advertiser’s own roles, and an advertiser that exists', async () => {
  for (const fields of [{ role: 'admin' }, { role: 'finance' }, { email: 'nobody' }, { name: '' }])
    expect((await ask(fields)).status).toBe(400);
  expect((await ask({}, randomUUID())).status).toBe(404);
});
