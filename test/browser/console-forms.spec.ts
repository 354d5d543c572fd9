import { click } from '@test/api-client';
import { useApp } from '@test/app';
import {
  choose,
  chooseTab,
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  field,
  fill,
  follow,
  press,
  useConsole,
} from '@test/console';
import { SELLER } from '@test/finance';
import { DateTime } from 'luxon';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);
let acme: any;

beforeAll(async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  acme = await app.api.createAdvertiser({ funds: '1000' });
});

const inDays = (days: number) => DateTime.utc().plus({ days }).toISODate();
const agree = (page: Page) => page.getByLabel('Yes, that is what I mean').check();

it('takes an amount, a date or a choice as it was typed, or asks', async () => {
  const page = await web.openAs(`/campaigns/new?advertiser=${acme.id}`, {}, { locale: 'en-US' });
  await expectShown(page, 'Days are those of');
  await fill(page, {
    Name: 'Typed',
    Rate: '0,123456',
    'Total budget': '5.000',
    'Daily budget': '$12',
  });
  await field(page, 'Last day').pressSequentially('09312099');
  await press(page, 'Create campaign');
  await expectErrorBeside(page, 'Total budget', /Choose which amount you mean/);
  await expectErrorBeside(page, 'Daily budget', /Write an amount in EUR/);
  await expectErrorBeside(page, 'Last day', /does not exist/);
  await expectAccessible(page);
  await press(page, '5000');
  await fill(page, { 'Daily budget': '12,50 €', 'Last day': '2099-09-30' });
  expect(await field(page, 'Daily budget').inputValue()).toBe('12.50');
  await press(page, 'Create campaign');
  await expectShown(page, 'Campaign created.');
  expect((await app.api.ok('GET', '/campaigns?search=Typed')).data).toMatchObject([
    { rate: '0.123456', budget_total: '5000.00', budget_daily: '12.50', ends_on: '2099-09-30' },
  ]);

  await page.goto('/settings/seller');
  await fill(page, { Country: 'Austrai', 'Tax rate': '8,875 %', 'First invoice number': '1.000' });
  await press(page, 'Save seller');
  await expectErrorBeside(page, 'Country', /Pick one from the list/);
  await fill(page, { Country: 'austria', Currency: 'chf' });
  await field(page, 'Currency').press('Tab');
  await press(page, 'Save seller');
  await expectShown(page, 'Seller saved');
  expect(await app.api.ok('GET', '/seller')).toMatchObject({
    country: 'AT',
    currency: 'CHF',
    tax_rate: '8.875',
    first_invoice_number: 1000,
  });
  await fill(page, { Country: 'India' });
  await field(page, 'Country').press('Enter');
  expect(await field(page, 'Country').inputValue()).toBe('India');
  await app.api.ok('PUT', '/seller', SELLER);
});

it('shows a period’s data only while the fields have that period', async () => {
  const page = await web.openAs(
    '/invoices/journal?from=2020-09-01&to=2020-09-30',
    {},
    { locale: 'en-US' },
  );
  const shows = (from: string, to: string) =>
    page.waitForFunction((period) => {
      const fields = [...document.querySelectorAll<HTMLInputElement>('input[type=date]')];
      const csv = [...document.links].find((link) => link.text.endsWith('CSV'));
      const query = new URLSearchParams(csv?.search);
      return [
        fields.map(({ value }) => value).join(),
        `${query.get('from')},${query.get('to')}`,
      ].every((each) => each === period);
    }, `${from},${to}`);
  await shows('2020-09-01', '2020-09-30');
  await chooseTab(page, 'Journal');
  const today = await page.evaluate(() => new Date().toLocaleDateString('sv'));
  await shows(`${today.slice(0, 8)}01`, DateTime.fromISO(today).endOf('month').toISODate()!);
  await page.goBack();
  await shows('2020-09-01', '2020-09-30');

  await page.goto(`/advertisers/${acme.id}/statement?from=2020-09-01&to=2099-12-31`);
  const statement = page.getByRole('table', { name: 'Statement' });
  await statement.waitFor();
  await field(page, 'To').pressSequentially('0931');
  await expectErrorBeside(page, 'To', /does not exist/);
  await expectShown(page, 'To must be a date');
  expect(await statement.count()).toBe(0);
  await fill(page, { To: '2020-09-29' });
  await shows('2020-09-01', '2020-09-29');

  // A date is typed and typed over before the page has caught up with the first.
  await field(page, 'To').evaluate((input: HTMLInputElement) => {
    for (const date of ['2020-09-02', '2020-09-29']) {
      Reflect.set(HTMLInputElement.prototype, 'value', date, input);
      input.dispatchEvent(new Event('input', { bubbles: true }));
    }
  });
  await page.waitForURL(/to=2020-09-29/);
  await shows('2020-09-01', '2020-09-29');
});

it('asks before it saves something unusual, and acts once on a double click', async () => {
  const scheduled = await app.api.createCampaign(acme.id, { name: 'Later', starts_on: inDays(9) });
  const running = await app.api.createCampaign(acme.id, { name: 'Running', rate: '8' });
  const page = await web.openAs(`/campaigns/${scheduled.id}/edit`);
  await fill(page, { 'First day': '' });
  await page.getByRole('button', { name: 'Save changes' }).dblclick({ delay: 150 });
  await expectShown(page, /the campaign starts now instead of on/);
  await expectAccessible(page);
  expect((await app.api.campaign(scheduled.id)).starts_on).toBe(scheduled.starts_on);
  await agree(page);
  await press(page, 'Save changes');
  await expectShown(page, 'Campaign saved.');
  expect((await app.api.campaign(scheduled.id)).delivery.reason).toBeNull();

  await page.goto(`/campaigns/${running.id}/edit`);
  await fill(page, { 'Total budget': '5' });
  await app.api.send(click(running.id));
  await press(page, 'Save changes');
  await expectErrorBeside(page, 'Total budget', /^Total budget cannot be less than the €8.00/);
  await fill(page, { 'Total budget': '1000', 'Daily budget': '5' });
  await press(page, 'Save changes');
  await expectShown(page, '€8.00 is already spent today');

  await page.goto('/campaigns');
  await page.getByRole('button', { name: 'Pause Running' }).click();
  const resume = page
    .getByRole('button', { name: 'Resume Running' })
    .and(page.locator('[aria-busy=false]'));
  await resume.waitFor();
  // The second click of a double click, which comes after the answer to the first.
  await resume.dispatchEvent('click', { detail: 2 });
  expect(await resume.count()).toBe(1);
  expect((await app.api.campaign(running.id)).status).toBe('paused');

  await app.api.ok('PUT', '/rate-card/GBP/cpc', { rate: '0.20' });
  await page.goto('/settings/rate-card');
  await press(page, 'Add rate');
  await choose(page, 'Currency', 'GBP');
  await fill(page, { 'Lowest rate': '0,3' });
  await press(page, 'Save rate');
  await expectShown(page, 'The lowest GBP CPC rate is £0.20 now. Replace it?');
  await agree(page);
  await press(page, 'Save rate');
  await dialogClosed(page);
  await expectShown(page, '£0.30');

  const month = DateTime.local().minus({ months: 1 }).toFormat('yyyy-MM');
  await app.api.ok('PUT', `/exchange-rates/${month}/GBP`, { rate: '1.2' });
  await page.goto('/settings/exchange-rates');
  await press(page, 'Add exchange rate');
  await choose(page, 'Currency', 'GBP');
  await fill(page, { Rate: '1,175' });
  await press(page, '1.1750');
  await press(page, 'Save rate');
  await expectShown(page, 'has a rate already: 1 GBP = 1.2 EUR. Replace it?');
  await agree(page);
  await press(page, 'Save rate');
  await expectShown(page, '1 GBP = 1.175 EUR');
});

it('offers no form that would be refused', async () => {
  const campaign = await app.api.createCampaign(acme.id, {
    pricing_model: 'cpa',
    rate: '2',
    budget_total: '1',
  });
  const viewer = await web.openAs('/', { role: 'viewer' });
  for (const path of ['new', `${campaign.id}/edit`, `${campaign.id}/items`]) {
    await viewer.goto(`/campaigns/${path}`);
    await expectShown(viewer, 'Your role cannot do this');
    expect(await viewer.locator('main form').count()).toBe(0);
  }

  const page = await web.openAs('/campaigns/new', { role: 'manager', advertiser_id: acme.id });
  await expectShown(page, 'The rate card has no rates in EUR');
  await app.api.ok('PUT', '/rate-card/EUR/cpa', { rate: '2' });
  await page.reload();
  expect(await field(page, 'Pricing').inputValue()).toBe('Per conversion (CPA)');

  await page.goto(`/campaigns/${campaign.id}`);
  await follow(page, 'Raise the budget');
  await fill(page, { 'Total budget': '50' });
  await app.api.ok('PUT', '/rate-card/EUR/cpa', { rate: '3' });
  // Archived at the last moment, since a page that had heard of it would show no form.
  await page.route(`**/api/v1/campaigns/${campaign.id}`, async (route) => {
    if (route.request().method() === 'PATCH')
      await app.api.post(`/campaigns/${campaign.id}/archive`);
    await route.continue();
  });
  await press(page, 'Save changes');
  await expectShown(page, 'The campaign is archived, and can no longer be changed.');
  await page.reload();
  await expectShown(page, 'This campaign is archived');
  expect(await page.locator('main form').count()).toBe(0);

  const deal = await app.api.createCampaign(acme.id, {
    pricing_model: 'cpa',
    rate: '2',
    budget_total: '1',
  });
  await page.goto(`/campaigns/${deal.id}`, { waitUntil: 'networkidle' });
  await expectShown(page, /What is left of its total budget/);
  expect(await page.getByRole('link', { name: 'Raise the budget' }).count()).toBe(0);
});
