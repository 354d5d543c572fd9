import { closeTenants, openTenants, readConfig, TenantRouter } from '@adtill/api';
import { createLogger } from '@adtill/platform';
import { ApiClient } from '@test/api-client';
import { startApp, useApp } from '@test/app';
import { useStripe } from '@test/cards';
import { download, expectShown, fill, follow, press, setPassword, useConsole } from '@test/console';
import { invite } from '@test/cookie-client';
import { openBooks, SELLER } from '@test/finance';
import { startInstance } from '@test/instance';
import { createDatabase } from '@test/postgres';
import { CARDS } from '@test/stripe';
import { keyOf, tenantSettings } from '@test/tenants';
import { startWebProxy, type WebProxy } from '@test/web-proxy';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const SELF_SIGNED = { ignoreHTTPSErrors: true };

const { stripe, settings } = useStripe();
// A request to anywhere else fails the test, and so does one that lacks the path.
const allowed: string[] = [];
let proxy: WebProxy;
let site: string;
beforeAll(async () => {
  proxy = await startWebProxy('/tools/ads');
  site = settings.ADTILL_PUBLIC_URL = proxy.urlAt();
  allowed.push(site, stripe.url);
});
const app = useApp({}, settings);
const web = useConsole(app, allowed);
beforeAll(async () => {
  proxy.targets.push(app.url);
  stripe.sendTo = () => app.url;
  await app.api.ok('PUT', '/seller', SELLER);
});
afterAll(() => proxy.stop());

async function accept(link: string) {
  const page = await web.open(link, SELF_SIGNED);
  await setPassword(page);
  return page;
}

async function signOut(page: Page) {
  await press(page, 'Account of Ada');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
}

it('works under a path: links, reloads, fonts, downloads, the cookie and the API’s docs', async () => {
  const books = await openBooks(app.api, { funds: '10' });
  await books.click({ id: 'click-1' });
  const page = await accept((await invite(app.api, { role: 'admin' })).link.url);
  expect(page.url()).toBe(`${site}/`);
  await follow(page, 'Campaigns');
  // The overview has a link to the campaign too, which would go from under the click.
  await page.getByRole('heading', { name: 'Campaigns', level: 1 }).waitFor();
  await follow(page, 'Spring');
  await page.waitForURL(`${site}/campaigns/${books.campaignId}`);
  await page.reload();
  expect((await download(page, 'Download CSV')).bytes.toString()).toContain('click-1');
  expect(await page.getByRole('link', { name: 'Download CSV' }).getAttribute('href')).toMatch(
    /^\/tools\/ads\/api\//,
  );
  const fonts = await page.evaluate(() =>
    document.fonts.load('1em "Inter Variable"').then((all) => all.length),
  );
  expect(fonts).toBe(1);
  await page.waitForFunction(() => document.querySelector('header img')!['naturalWidth'] > 0);

  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ name: '__Secure-adtill_session', path: '/tools/ads', secure: true }),
  );
  const neighbour = await page.request.get(`${site}-shop`);
  expect(await neighbour.text()).toBe('Cookies: none');

  await page.goto(`${site}/docs`);
  await page.locator('.opblock-get [data-path]').first().click();
  await press(page, 'Try it out');
  await press(page, 'Execute');
  await page.locator('.request-url').getByText(`${site}/`).waitFor();
  await page.locator('.live-responses-table').getByText('200', { exact: true }).waitFor();

  await page.goto(site);
  await page.waitForURL(`${site}/`);
  await signOut(page);
  expect(page.url()).toBe(`${site}/`);
});

it('lets a seller in by a link, and brings it back from paying by card', async () => {
  const books = await openBooks(app.api);
  const seller = { email: 'ada@seller.test', role: 'manager' };
  const { url } = await app.api.ok('POST', `${books.path}/sign-in-links`, seller);
  const page = await web.open(url, SELF_SIGNED);
  await press(page, 'Add funds');
  await fill(page, { Amount: '50' });
  await page.getByRole('dialog').getByRole('button', { name: 'Pay by card' }).click();
  await fill(page, { 'Card number': CARDS.good });
  await press(page, 'Pay');
  await expectShown(page, '€50.00 was added to the account');
  expect(page.url()).toContain(`${site}/card-payments/`);
});

it('keeps a Secure cookie behind HTTPS, and signs out of two instances at once', async () => {
  const front = await startWebProxy('');
  const first = await startApp({}, { ADTILL_PUBLIC_URL: front.urlAt() });
  const second = await startInstance(first.env);
  front.targets.push(first.url, second.url);
  allowed.push(front.urlAt());
  try {
    const page = await accept((await invite(first.api)).link.url);
    const cookies = await page.context().cookies();
    const session = cookies.find(({ name }) => name === '__Host-adtill_session')!;
    expect(session).toMatchObject({ path: '/', secure: true, httpOnly: true, sameSite: 'Strict' });
    const cookie = `${session.name}=${session.value}`;
    const statuses = () =>
      Promise.all(
        front.targets.map(
          async (url) => (await fetch(`${url}/api/v1/me`, { headers: { cookie } })).status,
        ),
      );
    expect(await statuses()).toEqual([200, 200]);
    await signOut(page);
    expect(await statuses()).toEqual([401, 401]);
    await page.close();
  } finally {
    front.stop();
    await second.stop();
    await first.stop();
  }
});

it('serves a tenant under its own path', async () => {
  const front = await startWebProxy('/ads');
  const north = front.urlAt('127.0.0.1');
  const database = await createDatabase();
  const config = readConfig({
    ...tenantSettings(['south', 'north']),
    ADTILL_TENANTS: `south=https://ads.south.test/other,north=${north}`,
    ADTILL_DATA_DIR: process.env.TEST_DATA_DIR,
    DATABASE_URL: database.url,
  });
  const logger = createLogger('error');
  const tenants = await openTenants(config, { logger, migrate: true });
  const router = new TenantRouter(tenants, logger);
  try {
    const api = new ApiClient(await router.listen(0, '127.0.0.1'), keyOf('north'));
    front.targets.push(api.url);
    allowed.push(north);
    await api.createAdvertiser({ name: 'Northern Lights' });
    const page = await accept((await invite(api)).link.url);
    await follow(page, 'Advertisers');
    await page.waitForURL(`${north}/advertisers`);
    await page.reload();
    await expectShown(page, 'Northern Lights');
    await page.close();
  } finally {
    front.stop();
    await router.close();
    await closeTenants(tenants);
    await database.drop();
  }
});
