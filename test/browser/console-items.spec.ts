import { startReceiver } from '@test/activity';
import { click } from '@test/api-client';
import { useApp } from '@test/app';
import { auction, biddingCampaign, catchUp, flushStatistics } from '@test/auctions';
import {
  dialogClosed,
  expectAccessible,
  expectShown,
  field,
  fill,
  follow,
  MARKUP,
  PHONE,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { putBids, putItems } from '@test/items';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const app = useApp();
const pictureHosts: string[] = [];
const web = useConsole(app, pictureHosts);
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="44" height="44"><rect width="44" height="44" fill="wheat"/><circle cx="22" cy="22" r="12" fill="teal"/></svg>`;
let pictures: Awaited<ReturnType<typeof startReceiver>>;
let id: string;

beforeAll(async () => {
  pictures = await startReceiver((response) =>
    response.setHeader('content-type', 'image/svg+xml').end(PICTURE),
  );
  pictureHosts.push(pictures.url);
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.20' });
});
afterAll(() => pictures.stop());

beforeEach(async () => {
  ({ id } = await app.api.createAdvertiser({ funds: '1000' }));
  const mugs = Array.from({ length: 12 }, (_, n) => `mug-${n + 10}`);
  await putItems(app.api, id, ['cup', 'jug', ...mugs], { image_url: pictures.url });
  await putItems(app.api, id, ['pot'], { name: MARKUP, active: false });
});

const asSeller = (address: string, role = 'manager', options = {}) =>
  web.openAs(address, { role, advertiser_id: id }, options);
const row = (page: Page, item: string) => page.getByRole('row').filter({ hasText: `The ${item}` });

async function bidsOf(page: Page) {
  const { data } = await app.api.ok('GET', `${new URL(page.url()).pathname}/items`);
  return Object.fromEntries(data.map(({ item, bid }: any) => [item, bid]));
}

it('lets a seller choose items, set their bids in bulk, and add and remove some', async () => {
  const page = await asSeller('/campaigns/new');
  await fill(page, { Name: 'Kitchen', Rate: '1', 'Total budget': '100' });
  await field(page, 'The cup').check();
  await page.waitForFunction(
    () => document.querySelector<HTMLImageElement>('td img')?.naturalWidth,
  );
  expect(pictures.received.map(({ headers }) => headers.referer)).toEqual([undefined]);
  await field(page, 'Search items').fill('MUG');
  await page.keyboard.press('Enter');
  await press(page, 'Select all matches');
  await expectShown(page, '13 items selected');
  await expectAccessible(page);
  await press(page, 'Create campaign');
  await page.getByRole('heading', { name: 'Kitchen' }).waitFor();
  expect(Object.keys(await bidsOf(page))).toHaveLength(13);

  await field(page, 'The cup').check();
  await press(page, 'Next');
  await field(page, 'The mug-21').check();
  await press(page, 'Set bid');
  await fill(page, { Bid: '0.1' });
  await pressInDialog(page, 'Set bid');
  await expectShown(page, 'The bid for “The cup” must be at least €0.20, by the rate card.');
  await expectAccessible(page);
  await fill(page, { Bid: '0.45' });
  await pressInDialog(page, 'Set bid');
  await dialogClosed(page);
  await row(page, 'mug-21').getByText('€0.45').waitFor();

  await field(page, 'The mug-20').check();
  await press(page, 'Remove');
  await pressInDialog(page, 'Remove');
  await row(page, 'mug-20').waitFor({ state: 'detached' });
  await follow(page, 'Add items');
  await field(page, 'The jug').check();
  await field(page, 'The cup').check();
  await press(page, 'Add items');
  await page.getByRole('heading', { name: 'Kitchen' }).waitFor();
  const bids = await bidsOf(page);
  expect(bids).toMatchObject({ cup: '0.45', jug: null, 'mug-10': null, 'mug-21': '0.45' });
  expect(bids).not.toHaveProperty('mug-20');
});

it('lets a seller promote all items from a phone', async () => {
  const page = await asSeller('/campaigns/new', 'manager', { viewport: PHONE });
  await fill(page, { Name: 'Everything', Rate: '1', 'Total budget': '100' });
  await row(page, 'cup').waitFor();
  await field(page, 'Promote all items').check();
  await press(page, 'Create campaign');
  await expectShown(page, 'This campaign promotes all items');
  await field(page, 'The cup').check();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(Object.keys(await bidsOf(page))).toHaveLength(15);
});

it('shows each item’s results, and why one never wins', async () => {
  const campaign = await app.api.createCampaign(id);
  await putBids(app.api, campaign.id, {
    cup: null,
    jug: '0.3',
    'mug-10': '0.1',
    'mug-11': null,
    pot: null,
  });
  await biddingCampaign(app.api, { rival: '0.5' });
  await catchUp(app);
  const own = (item: string, quality = 1) => ({ item, quality, advertiser_id: id });
  for (const quality of [1, 0.1])
    await auction(app.api, [own('cup', quality), own('jug'), own('mug-10'), 'rival'], { slots: 1 });
  await flushStatistics(app);
  await app.api.send(
    click(campaign.id, { item: 'cup', price: '0.5' }),
    click(campaign.id, { item: 'cup', price: '0.3' }),
    click(campaign.id, { item: 'cup', kind: 'conversion', value: '20' }),
  );

  const page = await asSeller(`/campaigns/${campaign.id}`, 'viewer');
  await page.getByRole('cell', { name: '1 of 2' }).waitFor();
  await page.getByRole('cell', { name: '25×' }).waitFor();
  const [, ...figures] = await row(page, 'cup').getByRole('cell').allTextContents();
  expect(figures).toEqual(['€1.00the rate', '€0.80', '€20.00', '25×', '€0.40', '50%1 of 2']);
  await row(page, 'jug').getByText('it was outbid').waitFor();
  await row(page, 'mug-10').getByText('below the lowest price').waitFor();
  await row(page, 'mug-11').getByText('Not a candidate').waitFor();
  await expectShown(page, MARKUP);
  await expectShown(page, 'Inactive');
  expect(await page.getByRole('checkbox').count()).toBe(0);
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await page.getByRole('definition').filter({ hasText: '25×' }).waitFor();
  await expectAccessible(page);
});

it('shows the operator an advertiser’s items', async () => {
  const page = await web.openAs(`/advertisers/${id}/items`, { role: 'finance' });
  await row(page, 'cup').getByText('https://shop.test/p/cup').waitFor();
  await expectAccessible(page);
});
