import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ADMIN_KEY } from '@test/api-client';
import { useApp } from '@test/app';
import { catchUp, flushStatistics } from '@test/auctions';
import {
  field,
  fill,
  follow,
  press,
  pressInDialog,
  setPassword,
  useConsole,
  welcomePath,
} from '@test/console';
import { until } from '@test/waiting';

jest.setTimeout(240_000);

const app = useApp();
const shopUrls: string[] = [];
const web = useConsole(app, shopUrls);
const shops: ChildProcess[] = [];
afterAll(() => shops.forEach((shop) => shop.kill()));

async function startShop() {
  const shop = spawn(process.execPath, [join(__dirname, '../../examples/marketplace/server.js')], {
    env: { ADTILL_URL: app.url, ADTILL_KEY: ADMIN_KEY, SHOP_PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  shops.push(shop);
  const [banner] = await once(shop.stdout, 'data');
  const [url, invitation] = String(banner).match(/http\S+/g)!;
  shopUrls.push(url);
  return { url, welcome: welcomePath(invitation) };
}

async function reportOnKettle() {
  const day = (offset: number) => new Date(Date.now() + offset * 864e5).toISOString().slice(0, 10);
  const query = `from=${day(-1)}&to=${day(1)}&group_by=item,placement`;
  const { data } = await app.api.ok('GET', `/reports/spend?${query}`);
  return data.find(({ item }: any) => item === 'kettle') ?? {};
}

it('shows a seller the sale that a shopper made through a sponsored listing', async () => {
  // A second start must find what the first has set up.
  await startShop();
  const shop = await startShop();
  await catchUp(app);

  const shopper = await web.open(shop.url);
  const pixels = await shopper
    .locator('img[src*="/links/"]')
    .evaluateAll((images) => images.map((image: any) => image.naturalWidth));
  expect(pixels).toEqual([1, 1]);
  await shopper.getByRole('link', { name: /Sponsored.*Copper kettle/ }).click();
  await shopper.waitForURL(`${shop.url}/products/kettle`);
  await press(shopper, 'Buy now');
  await shopper.getByRole('heading', { name: 'Thank you for your order' }).waitFor();

  // The shopper waits neither for the purchase nor, on a slow machine, for the click's charge.
  await until(async () => {
    const { impressions, clicks, conversions } = await reportOnKettle();
    return impressions && clicks && conversions;
  });
  // Hearthware bids 0.40, and pays the next seller's 0.25.
  expect(await reportOnKettle()).toMatchObject({
    placement: 'home',
    impressions: 1,
    clicks: 1,
    billed: '0.25',
  });
  await flushStatistics(app);

  const seller = await web.open(shop.welcome);
  await setPassword(seller);
  await follow(seller, 'All products');
  const kettle = seller.getByRole('row').filter({ hasText: 'Copper kettle' });
  await kettle.getByRole('cell', { name: '€64.00' }).waitFor();
  await kettle.getByRole('cell', { name: '1 of 1' }).waitFor();
  const [, , spend, sales, roas] = await kettle
    .getByRole('cell')
    .allTextContents()
    .then((cells) => cells.slice(-7));
  expect([spend, sales, roas]).toEqual(['€0.25', '€64.00', '256×']);
  await kettle.scrollIntoViewIfNeeded();
  await until(() => kettle.locator('img').evaluate((image: any) => image.naturalWidth));

  await field(seller, 'Copper kettle').check();
  await press(seller, 'Set bid');
  await fill(seller, { Bid: '0.30' });
  await pressInDialog(seller, 'Set bid');
  await kettle.getByRole('cell', { name: '€0.30' }).waitFor();

  await press(shopper, 'Return it');
  await until(async () => (await reportOnKettle()).sales === '0.00');
  expect(await app.verify()).toEqual([]);
});
