import { collect } from '@test/activity';
import { useApp } from '@test/app';
import {
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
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
import { openBooks } from '@test/finance';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);

const buttons = (page: Page, name: RegExp) => page.getByRole('button', { name }).count();

async function moreActions(page: Page) {
  await press(page, 'More actions');
  await page.getByRole('menuitem').first().waitFor();
  return page.getByRole('menuitem').allTextContents();
}

it('lets the operator suspend and unsuspend a campaign and its advertiser', async () => {
  const { id, campaignId } = await openBooks(app.api, { name: 'Acme', funds: '10' });
  const page = await web.openAs(`/campaigns/${campaignId}`, { role: 'manager' });
  expect(await moreActions(page)).toEqual(['Open in reports', 'Suspend', 'Archive', 'Delete']);
  await page.getByRole('menuitem', { name: 'Suspend' }).click();
  await pressInDialog(page, 'Suspend campaign');
  await expectErrorBeside(page, 'Reason', /Fill this in/);
  await expectShown(page, 'The advertiser will read this.');
  await expectAccessible(page);
  await fill(page, { Reason: 'Misleading claims' });
  await pressInDialog(page, 'Suspend campaign');
  await dialogClosed(page);
  await expectShown(page, 'This campaign is suspended');

  await follow(page, 'Acme');
  await press(page, 'Suspend');
  await fill(page, { Reason: 'Unpaid invoices' });
  await pressInDialog(page, 'Suspend advertiser');
  await dialogClosed(page);
  await expectShown(page, 'This advertiser is suspended');
  await expectAccessible(page);
  expect(await app.api.campaign(campaignId)).toMatchObject({
    suspension: { reason: 'Misleading claims' },
    advertiser_suspension: { reason: 'Unpaid invoices' },
  });
  await follow(page, 'Advertisers');
  await page.getByRole('cell', { name: 'Acme Suspended' }).waitFor();

  await page.goto(`/campaigns/${campaignId}`);
  await press(page, 'Unsuspend campaign');
  await pressInDialog(page, 'Unsuspend');
  await page.getByText('Misleading claims').waitFor({ state: 'detached' });
  await expectShown(page, /^Suspended$/);
  await press(page, 'Unsuspend advertiser');
  await pressInDialog(page, 'Unsuspend');
  await expectShown(page, /^Running$/);

  await collect(app);
  await page.goto(`/settings/audit?advertiser=${id}`);
  for (const action of [
    ' unsuspended the advertiser',
    ' unsuspended the campaign',
    ' suspended the advertiser',
  ])
    await expectShown(page, action);
  await expectShown(page, 'Suspension reason set to “Misleading claims”');
});

it('shows finance a suspension, but offers neither to suspend nor to unsuspend', async () => {
  const { path, campaignId } = await openBooks(app.api);
  const page = await web.openAs(path, { role: 'finance' });
  await expectShown(page, 'No payments yet');
  expect(await buttons(page, /suspend/i)).toBe(0);
  await app.api.ok('POST', `${path}/suspend`, { reason: 'Unpaid invoices' });
  await page.goto(`/campaigns/${campaignId}`);
  await expectShown(page, 'Unpaid invoices');
  expect(await buttons(page, /suspend/i)).toBe(0);
  expect(await moreActions(page)).toEqual(['Open in reports']);
});

it.each(['campaign', 'account'])(
  'tells an advertiser why its %s is suspended, and offers no Resume',
  async (what) => {
    const { id, path, campaignId } = await openBooks(app.api, { funds: '10' });
    const campaign = `/campaigns/${campaignId}`;
    const reason = `${MARKUP} https://example.com/${'x'.repeat(200)}`;
    await app.api.ok('POST', `${what === 'campaign' ? campaign : path}/suspend`, { reason });
    const page = await web.openAs('/', { role: 'manager', advertiser_id: id }, { viewport: PHONE });
    await expectShown(page, reason);
    await app.api.ok('POST', `${campaign}/pause`);
    for (const address of ['/', '/campaigns', campaign]) {
      await page.goto(address);
      await expectShown(page, reason);
      await expectShown(page, address === '/' ? '1 campaign is suspended' : /^Suspended$/);
      await expectAccessible(page);
      expect(await buttons(page, /resume|suspend/i)).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await expectShown(page, `${what} is suspended`);
  },
);

it('offers an advertiser nothing that only the operator may do', async () => {
  const fields = { external_id: 'crm-advertiser', campaign: { external_id: 'crm-campaign' } };
  const { id, path, campaignId } = await openBooks(app.api, fields);
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.25' });
  const page = await web.openAs(`${path}/billing`, { role: 'manager', advertiser_id: id });
  const sent: object[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.postDataJSON()));
  const expectNoExternalId = async () =>
    expect(await page.getByRole('main').textContent()).not.toMatch(/External id|crm-/);
  await expectShown(page, 'Legal name');
  await expectNoExternalId();
  expect(await page.getByRole('main').getByRole('button').allTextContents()).toEqual([
    'Add funds',
    'Edit billing details',
  ]);

  await page.goto(`/campaigns/${campaignId}`);
  expect(await moreActions(page)).toEqual(['Open in reports', 'Archive']);
  await expectNoExternalId();
  await page.goto(`/campaigns/${campaignId}/edit`);
  await fill(page, { Name: 'Renamed' });
  await expectNoExternalId();
  await press(page, 'Save changes');
  await expectShown(page, 'Campaign saved');
  await page.goto('/campaigns/new');
  await fill(page, { Name: 'Second', Rate: '1', 'Total budget': '5' });
  await field(page, 'Name').press('Enter');
  await expectShown(page, 'Campaign created');

  expect(sent.map((body) => 'external_id' in body)).toEqual([false, false]);
  expect(await app.api.campaign(campaignId)).toMatchObject({
    name: 'Renamed',
    external_id: 'crm-campaign',
  });
});

it.each([
  [
    { budget_total: '2.20' },
    '10',
    'total budget does not cover one click: €2.00 of €2.20 is spent',
  ],
  [
    { budget_daily: '2.20' },
    '10',
    'today’s budget does not cover one click: €2.00 of €2.20 is spent',
  ],
  [{}, '2.20', 'funds and credit do not cover one click'],
])('says what stops a campaign with 0.20 left: %j, funds %s', async (campaign, funds, why) => {
  const books = await openBooks(app.api, { campaign, funds });
  await books.click({ quantity: 2 });
  await expectShown(await web.openAs(`/campaigns/${books.campaignId}`), why);
});
