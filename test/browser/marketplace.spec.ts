import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ADMIN_KEY } from '@test/api-client';
import { useApp } from '@test/app';
import { useBrowser } from '@test/browser';
import { until } from '@test/waiting';

const app = useApp();
const browser = useBrowser();
let shop: ChildProcess;
let shopUrl: string;

beforeAll(async () => {
  shop = spawn(process.execPath, [join(__dirname, '../../examples/marketplace/server.js')], {
    env: { ADTILL_URL: app.url, ADTILL_KEY: ADMIN_KEY, SHOP_PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [banner] = await once(shop.stdout!, 'data');
  shopUrl = /http\S+/.exec(String(banner))![0];
});
afterAll(() => void shop.kill());

async function reportOnKettle() {
  const day = (offset: number) => new Date(Date.now() + offset * 864e5).toISOString().slice(0, 10);
  const query = `from=${day(-1)}&to=${day(1)}&group_by=item,placement`;
  const { data } = await app.api.ok('GET', `/reports/spend?${query}`);
  return data.find(({ item }: any) => item === 'kettle');
}

it('shows an ad in Chromium, leads its click to the seller, and reports both', async () => {
  const page = await browser.newPage();
  await page.goto(shopUrl);
  const widths = await page
    .locator('img')
    .evaluateAll((images) => images.map((image: any) => image.naturalWidth));
  expect(widths).toEqual([1, 1]);

  await page.getByRole('link', { name: /Sponsored.*Copper kettle/ }).click();
  await page.waitForURL(`${shopUrl}/products/kettle`);
  expect(await page.locator('h1').textContent()).toBe('Copper kettle');

  // On a slow machine, the visitor may arrive before the charge.
  await until(async () => (await reportOnKettle())?.clicks);
  expect(await reportOnKettle()).toMatchObject({
    placement: 'home',
    impressions: 1,
    clicks: 1,
    billed: '0.40',
  });
  expect(await app.verify()).toEqual([]);
});
