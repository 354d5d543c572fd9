import { FakeClock, useApp } from '@test/app';
import {
  download,
  expectAccessible,
  expectShown,
  expectWithinScreen,
  follow,
  PHONE,
  press,
  useConsole,
} from '@test/console';
import { openBooks } from '@test/finance';
import { eventually, until } from '@test/waiting';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

/** It is 11 November in Tokyo. */
const NOW = '2026-11-10T20:00:00Z';
const app = useApp({ clock: new FakeClock(NOW) });
const web = useConsole(app);

async function openAt(address: string, access = {}, options = {}) {
  const page = await web.openAs('/password', access, {
    timezoneId: 'America/New_York',
    ...options,
  });
  await page.clock.install({ time: NOW });
  await page.goto(address);
  return page;
}

const isShown = async (page: Page, text: string | RegExp) =>
  (await page.getByText(text).filter({ visible: true }).count()) > 0;

/** Moves the browser's clock on until the text shows. Nobody touches the page. */
const expectInTime = (page: Page, text: string | RegExp) =>
  until(() => page.clock.fastForward(10_000).then(() => isShown(page, text)));

const expectGoneInTime = (page: Page, text: string) =>
  until(() => page.clock.fastForward(10_000).then(async () => !(await isShown(page, text))));

const expectGone = (page: Page, text: string) => until(async () => !(await isShown(page, text)));

it('follows a campaign while it is open, and says when it cannot', async () => {
  const books = await openBooks(app.api, { funds: '100' });
  const page = await openAt(`/campaigns/${books.campaignId}`);
  await expectShown(page, 'No events yet');
  await books.click({ quantity: 7 });
  for (const text of ['7 clicks', /^€7\.00$/]) await expectInTime(page, text);

  const reconnect = await web.cutOff(page, '**/api/v1/campaigns/**');
  await expectInTime(page, /could not be refreshed, and shows figures from 10 Nov 2026/);
  await expectShown(page, '7 clicks');
  await expectAccessible(page);
  await press(page, 'Refresh');
  await reconnect();
  await expectGoneInTime(page, 'could not be refreshed');

  await page.goto(`${books.path}/event?id=late`);
  await expectShown(page, 'No event has this id');
  await books.click({ id: 'late' });
  await press(page, 'Find');
  await expectShown(page, 'Occurred');

  const unused = await books.addCampaign();
  await page.goto(`/campaigns/${unused}`);
  await expectShown(page, 'Running');
  await app.api.ok('DELETE', `/campaigns/${unused}`);
  // A panel may learn of it before the page does, and says "Not found" too.
  await expectGoneInTime(page, 'Running');
  await expectShown(page, 'Not found');
});

it('shows and downloads only the figures of the filters on screen', async () => {
  const pounds = await openBooks(app.api, {
    country: 'GB',
    currency: 'GBP',
    funds: '500',
    campaign: { name: 'Winter sale' },
  });
  const tokyo = await openBooks(app.api, {
    country: 'JP',
    currency: 'JPY',
    time_zone: 'Asia/Tokyo',
    funds: '500',
  });
  await pounds.click({ quantity: 11 });
  await pounds.click({ quantity: 40, occurred_at: '2026-02-10T12:00:00Z' });
  await tokyo.click({ quantity: 321 });

  const page = await openAt('/reports?currency=JPY');
  for (const text of ['¥321', '13 Oct 2026 – 11 Nov 2026']) await expectShown(page, text);
  await page.getByRole('radiogroup').getByText('GBP').click();
  await page.getByRole('cell', { name: '£11.00' }).waitFor();
  const csv = (await download(page, 'Download CSV')).bytes.toString().trim().split('\n');
  expect(csv.slice(1)).toEqual([expect.stringMatching(/^2026-11-10,GBP,0,11,/)]);

  let release = () => {};
  const slowLine = new Promise<void>((resolve) => (release = resolve));
  await page.route(/reports\/spend.*from=2026-01-01|campaigns\?.*search=/, (route) =>
    slowLine.then(() => route.continue()),
  );
  await page.getByLabel('Dates').click();
  await press(page, 'This year');
  // The new figures are held back, so they cannot be what replaces the old ones.
  await expectGone(page, '£11.00');
  await page.getByRole('status', { name: 'Loading' }).first().waitFor();
  await follow(page, 'Campaigns');
  await expectShown(page, 'Spring');
  await page.getByRole('main').getByRole('searchbox').fill('Winter');
  await page.waitForURL(/search=Winter/);
  await expectGone(page, 'Spring');
  await page.getByRole('status', { name: 'Loading' }).first().waitFor();
  release();

  await follow(page, 'Winter sale');
  await page.getByRole('main').getByRole('link', { name: 'Campaigns' }).click();
  await page.waitForURL(/campaigns\?search=Winter$/);

  const old = await pounds.addCampaign();
  for (const day of ['03-02', '03-05'])
    await pounds.click({ campaign_id: old, quantity: 3, occurred_at: `2026-${day}T12:00:00Z` });
  await page.goto(`/campaigns/${old}`);
  await page.getByRole('button', { name: /More/ }).click();
  await page.getByRole('menuitem', { name: 'Open in reports' }).click();
  for (const text of ['2 Mar 2026 – 5 Mar 2026', '£6.00']) await expectShown(page, text);
});

it('keeps large amounts whole and in view on a phone, with the invoice’s digits', async () => {
  const name = 'Donaudampfschifffahrtsgesellschaftskapitänsmützenfabrik'.repeat(2);
  const books = await openBooks(app.api, {
    name,
    country: 'ID',
    currency: 'IDR',
    account: { credit_limit: '9000000000' },
    campaign: { name, rate: '1500000000.85', budget_total: '8000000000' },
  });
  await books.click();
  const page = await openAt(
    books.path,
    { name, email: `${'a'.repeat(60)}@example.com` },
    { viewport: PHONE },
  );
  // A table is fitted, and a menu is placed, a frame after it shows.
  const expectInView = (text: string) =>
    eventually(async () => {
      const element = page.getByText(text, { exact: true }).filter({ visible: true });
      await element.first().waitFor();
      const lines = await element.evaluateAll((all) =>
        all.map((each) => {
          const range = document.createRange();
          range.selectNodeContents(each);
          const edge = (each.closest('.panel') ?? document.body).getBoundingClientRect().right;
          return [...range.getClientRects()].map(({ left, right }) => left >= 0 && right <= edge);
        }),
      );
      expect([text, lines]).toEqual([text, lines.map(() => [true])]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    });
  await expectInView('−IDR 1,500,000,000.85');
  await page.goto(`/campaigns/${books.campaignId}`);
  await expectShown(page, '1 click');
  await expectInView('IDR 1,500,000,000.85');
  await page.goto(`/reports?advertiser=${books.id}&group=campaign`);
  await expectWithinScreen(page.getByRole('cell', { name: 'IDR 1,500,000,000.85' }).first());
  await page.getByLabel('Dates').click();
  for (const preset of ['Last 7 days', 'This year']) await expectInView(preset);
  await press(page, 'Last month');
  await page.waitForURL(/from=2026-10-01&to=2026-10-31/);
  await page.getByRole('button', { name: /^Account of/ }).click();
  await expectInView('Sign out');
});
