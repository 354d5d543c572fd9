import { IdentityPort } from '@adtill/identity';
import { Jobs } from '@adtill/platform';
import { startReceiver } from '@test/activity';
import { useApp } from '@test/app';
import {
  choose,
  chooseTab,
  download,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  field,
  fill,
  follow,
  MARKUP,
  PASSWORD,
  press,
  setPassword,
  signIn,
  useConsole,
} from '@test/console';
import { pagesOf } from '@test/documents';
import { until } from '@test/waiting';
import { DateTime } from 'luxon';
import type { Page } from 'playwright-core';

// The tests are the steps of one operator's way, and each goes on from the one before.
const app = useApp({}, { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const web = useConsole(app);
const EMAIL = 'operator@example.com';
const lastMonth = DateTime.utc().minus({ months: 1 }).startOf('month');
let advertiserId: string;
jest.setTimeout(240_000);

const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });
const listed = async (path: string) => (await app.api.ok('GET', path)).data;

async function submit(page: Page, name: string) {
  await inDialog(page, name).dblclick();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function openSignedIn(address: string) {
  const page = await web.open(address, { timezoneId: 'UTC' });
  await signIn(page, EMAIL);
  return page;
}

it('makes the first admin, who sets the seller and takes on an advertiser', async () => {
  const link = await app.nest.get(IdentityPort).createFirstAdminLink(Number(new URL(app.url).port));
  const page = await web.open(link!, { timezoneId: 'UTC' });
  await fill(page, { Name: 'Operator', Email: EMAIL, Password: PASSWORD });
  await expectAccessible(page);
  await press(page, 'Create account');

  await follow(page, 'Invoices');
  await follow(page, 'Close a month');
  await follow(page, 'Set the seller');
  await fill(page, {
    'Legal name': 'Example Media GmbH',
    Street: 'Musterweg 1',
    'Postal code': '10115',
    City: 'Berlin',
    'Tax id': 'DE000000000',
    'Invoice prefix': 'INV1',
  });
  await choose(page, 'Country', 'Germany');
  await press(page, 'Save seller');
  await expectErrorBeside(page, 'Invoice prefix', /not end in a digit/);
  await expectAccessible(page);
  await fill(page, { 'Invoice prefix': 'INV-' });
  await press(page, 'Save seller');
  await expectShown(page, 'Seller saved');

  await follow(page, 'Advertisers');
  await press(page, 'New advertiser');
  await fill(page, { Name: MARKUP });
  await choose(page, 'Country', 'Germany');
  await choose(page, 'Currency', 'EUR · Euro');
  await expectAccessible(page);
  await submit(page, 'Create advertiser');
  await page.getByRole('heading', { name: MARKUP }).waitFor();

  await chooseTab(page, 'Billing details');
  await press(page, 'Edit billing details');
  await choose(page, 'Tax treatment', 'Standard rate');
  await fill(page, {
    'Tax rate': '19',
    'Credit limit': '1,000.00',
    Street: 'Beispielweg 2',
    'Postal code': '20095',
    City: 'Hamburg',
  });
  await submit(page, 'Save');
  await expectShown(page, 'Credit limit €1,000.00');
  await expectAccessible(page);

  const advertisers = await listed('/advertisers');
  expect(advertisers).toMatchObject([{ name: MARKUP, currency: 'EUR', time_zone: 'UTC' }]);
  advertiserId = advertisers[0].id;
});

it('previews and closes a month, and downloads the invoice', async () => {
  const campaign = await app.api.ok('POST', '/campaigns', {
    advertiser_id: advertiserId,
    name: MARKUP,
    pricing_model: 'cpc',
    rate: '0.50',
    budget_total: '500',
    starts_on: lastMonth.toISODate(),
  });
  await app.api.send({
    id: 'click/1',
    campaign_id: campaign.id,
    kind: 'click',
    quantity: 200,
    occurred_at: lastMonth.plus({ days: 9 }).toISO(),
  });

  const page = await openSignedIn('/invoices/close');
  await press(page, MARKUP);
  await expectShown(page, '200 clicks');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectAccessible(page);
  await press(page, `Close ${lastMonth.setLocale('en').toFormat('LLLL yyyy')}`);
  await expectShown(page, 'It cannot be undone');
  expect(await listed('/invoices')).toEqual([]);
  await submit(page, 'Close and issue');

  await expectShown(page, 'INV-1');
  await expectAccessible(page);
  await follow(page, 'INV-1');
  await expectShown(page, 'Tax at 19%');
  await expectAccessible(page);
  const pdf = await download(page, 'PDF');
  expect(pdf.name).toBe('INV-1.pdf');
  expect(pagesOf(pdf.bytes).join()).toContain('119.00');

  await press(page, 'Issue credit note');
  await fill(page, { Amount: '10', Reason: MARKUP });
  await inDialog(page, 'Issue credit note').click();
  await expectShown(page, 'Tick this to go on.');
  expect(await listed('/credit-notes')).toEqual([]);
  await page.getByLabel('This cannot be undone').check();
  await submit(page, 'Issue credit note');
  await press(page, 'Record payment');
  expect(await field(page, 'Amount').inputValue()).toBe('107.10');
  await fill(page, { Reference: 'transfer-1' });
  await submit(page, 'Record payment');
  await expectShown(page, /^Paid$/);
  expect(await listed('/credit-notes')).toMatchObject([{ total: '11.90' }]);

  await page.goto('/invoices/receivables');
  await expectShown(page, 'Every invoice is paid');
  await chooseTab(page, 'Trial balance');
  await expectShown(page, 'Revenue');
  await expectAccessible(page);
  await chooseTab(page, 'Journal');
  expect((await download(page, 'Download CSV')).bytes.toString()).toContain('transfer-1');
});

it('moves money once, even when an answer is lost and the form is sent again', async () => {
  const page = await openSignedIn(`/advertisers/${advertiserId}/credit`);
  await press(page, 'Grant credit');
  await fill(page, { Amount: '25' });
  await page.getByLabel('Let campaigns spend').check();
  await expectAccessible(page);
  await page.route(
    '**/promo-credits',
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 408, body: '' });
    },
    { times: 1 },
  );
  await inDialog(page, 'Grant credit').click();
  await expectShown(page, 'The server answered with 408');
  await submit(page, 'Grant credit');
  await expectShown(page, 'recorded before, so nothing was added');

  await chooseTab(page, 'Payments');
  for (const Reference of ['transfer-2', 'mistake']) {
    await press(page, 'Record payment');
    await fill(page, { Amount: '100', Reference });
    await submit(page, 'Record payment');
  }
  await press(page, 'Void mistake');
  await fill(page, { Reason: MARKUP });
  await submit(page, 'Void payment');
  await expectShown(page, `: ${MARKUP}`);
  await expectAccessible(page);

  for (const [tab, action, values] of [
    ['Refunds', 'Record refund', { Amount: '30' }],
    ['Fees', 'Charge fee', { Amount: '5', Description: MARKUP }],
  ] as const) {
    await chooseTab(page, tab);
    await press(page, action);
    await fill(page, values);
    await page.getByLabel('This cannot be undone').check();
    await submit(page, action);
  }
  expect(await app.api.ok('GET', `/advertisers/${advertiserId}/account`)).toMatchObject({
    balance: '65.00',
    promo_balance: '25.00',
  });

  await chooseTab(page, 'Find an event');
  await fill(page, { 'Event id': 'click/1' });
  await press(page, 'Find');
  await expectShown(page, 'All of it was billed');
  await expectAccessible(page);
  await press(page, 'Reverse this event');
  await fill(page, { Reason: 'A crawler' });
  await press(page, 'Preview');
  await page.getByLabel('This cannot be undone').check();
  await submit(page, 'Reverse events');
  for (const [tab, text] of [
    ['Reversals', 'A crawler'],
    ['Statement', 'Closing balance'],
    ['Ledger', 'Dr Bank'],
  ]) {
    await chooseTab(page, tab);
    await expectShown(page, text);
    await expectAccessible(page);
  }
  expect(await app.verify()).toEqual([]);
});

it('sets a rate, makes and revokes a key, and invites an advertiser who can only look', async () => {
  const page = await openSignedIn('/settings/rate-card');
  await press(page, 'Add rate');
  await choose(page, 'Currency', 'EUR · Euro');
  await fill(page, { 'Lowest rate': '0.125' });
  await submit(page, 'Save rate');
  await expectShown(page, '€0.125');
  await expectAccessible(page);

  await chooseTab(page, 'API keys');
  await press(page, 'New key');
  await fill(page, { Name: 'Ad server' });
  await press(page, 'Create key');
  const headers = { authorization: `Bearer ${await page.locator('pre').textContent()}` };
  await submit(page, 'Done');
  await expectAccessible(page);
  expect((await fetch(`${app.url}/api/v1/me`, { headers })).status).toBe(200);
  await press(page, 'Revoke Ad server');
  await submit(page, 'Revoke key');
  await expectShown(page, 'Key revoked');
  expect((await fetch(`${app.url}/api/v1/me`, { headers })).status).toBe(401);

  await chooseTab(page, 'Users');
  await press(page, 'Invite user');
  await fill(page, { Name: 'Marketing', Email: 'marketing@example.com' });
  await choose(page, 'Advertiser', MARKUP);
  await press(page, 'Create invitation');
  const link = new URL((await page.locator('pre').textContent())!);
  await expectAccessible(page);

  const portal = await web.open(link.pathname + link.hash);
  await setPassword(portal);
  await follow(portal, 'Funds');
  await expectShown(portal, 'transfer-2');
  // It only shows a viewer the bank details.
  expect(await portal.getByRole('main').getByRole('button').allTextContents()).toEqual([
    'Add funds',
  ]);
});

it('adds a webhook, replays a message, and finds who did what in the audit trail', async () => {
  const receiver = await startReceiver();
  try {
    app.nest.get(Jobs).start();
    const page = await openSignedIn('/settings/webhooks');
    await press(page, 'New webhook');
    await fill(page, { Address: receiver.url, Description: MARKUP });
    await expectAccessible(page);
    await press(page, 'Create webhook');
    await expectShown(page, /^whsec_/);
    await submit(page, 'Done');
    await press(page, 'Send a test');
    await page
      .getByRole('row', { name: 'Test message' })
      .getByRole('button', { name: 'Replay' })
      .click();
    const tests = () => receiver.received.filter(({ body }) => body.includes('webhook.test'));
    await until(() => tests().length === 2);
    await expectAccessible(page);

    await chooseTab(page, 'Audit trail');
    await choose(page, 'About', 'Account');
    await page.getByRole('button', { name: 'changed the billing details of' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByText(EMAIL, { exact: true }).waitFor();
    await dialog.getByRole('row', { name: 'Credit limit €0.00 €1,000.00' }).waitFor();
    await expectAccessible(page);
  } finally {
    receiver.stop();
  }
});
