import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createLogger } from '@adtill/platform';
import { useApp } from '@test/app';
import { useBrowser } from '@test/browser';
import { linksFor, servedCampaign } from '@test/links';
import { EVENTS } from '@test/stored';
import { until } from '@test/waiting';

let log = '';
const app = useApp({ logger: createLogger('info', { write: (line) => (log += line) }) });
const browser = useBrowser();
let html = '';
const shop = createServer(({ url }, response) =>
  response.setHeader('content-type', 'text/html').end(url === '/' ? html : '<h1>Kettle</h1>'),
);
let shopUrl: string;

beforeAll(async () => {
  await once(shop.listen(0, '127.0.0.1'), 'listening');
  shopUrl = `http://127.0.0.1:${(shop.address() as AddressInfo).port}`;
});
afterAll(() => shop.close().closeAllConnections());

async function show(pageFor: (links: { impression: string; click: string }) => string) {
  const { id } = await servedCampaign(app.api, { landing_url: `${shopUrl}/kettle` });
  html = pageFor(await linksFor(app.api, { id }));
  log = '';
  const page = await browser.newPage();
  await page.goto(shopUrl);
  const stored = `SELECT kind, billed FROM ${EVENTS} WHERE campaign_id = $1 ORDER BY 1`;
  return { page, events: () => app.sql(stored, [id]) };
}

it('bills a link that Chromium has prefetched when the person clicks it', async () => {
  const { page, events } = await show(
    ({ click }) => `<a href="${click}">Ad</a>
      <script type="speculationrules">{"prefetch": [{"urls": ["${click}"]}]}</script>`,
  );
  await until(() => /"reason":"prefetch"[^]*"msg":"request"/.test(log));
  expect(await events()).toEqual([]);
  await page.getByRole('link').click();
  await page.waitForURL(`${shopUrl}/kettle`);
  await until(async () => (await events()).length);
  expect(await events()).toEqual([{ kind: 'click', billed: '1' }]);
});

it('counts a beacon and a ping', async () => {
  const { page, events } = await show(
    ({ impression, click }) => `<a href="/kettle" ping="${click}">Ad</a>
      <script>navigator.sendBeacon("${impression}", "seen")</script>`,
  );
  await page.getByRole('link').click();
  await until(async () => (await events()).length === 2);
  expect(await events()).toMatchObject([{ kind: 'click', billed: '1' }, { kind: 'impression' }]);
});
