import { readFile } from 'node:fs/promises';
import { click } from '@test/api-client';
import { useApp } from '@test/app';
import {
  choose,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  field,
  fill,
  follow,
  MARKUP,
  PASSWORD,
  PHONE,
  press,
  setPassword,
  signIn,
  useConsole,
  welcomePath,
} from '@test/console';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);

async function invite(email: string, role: string, advertiserId: string) {
  const user = { email, name: MARKUP, role, advertiser_id: advertiserId };
  const { link } = await app.api.ok('POST', '/users', user);
  return welcomePath(link.url);
}

async function openAs(email: string, role: string, advertiserId: string, options = {}) {
  const page = await web.open(await invite(email, role, advertiserId), options);
  await setPassword(page);
  return page;
}

it('takes an advertiser from an invitation to a running campaign', async () => {
  const rival = await app.api.createAdvertiser({ name: 'Rival', funds: '10' });
  const foreign = await app.api.createCampaign(rival.id, { name: 'Rival’s secret' });
  await app.api.send(click(foreign.id));
  const own = await app.api.createAdvertiser({ name: MARKUP });
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.25' });
  const invitation = await invite('ads@own.example', 'manager', own.id);

  const page = await web.open(invitation);
  await expectShown(page, `Welcome, ${MARKUP}`);
  await fill(page, { Password: 'short' });
  await press(page, 'Set password');
  await expectErrorBeside(page, 'Password', /^Must .*12/);
  await expectAccessible(page);
  await fill(page, { Password: PASSWORD });
  await press(page, 'Set password');
  await expectShown(page, 'Nothing was spent on these days');
  expect(page.url()).toBe(`${app.url}/`);
  expect(await page.getByRole('navigation').getByRole('link').allTextContents()).toEqual([
    'Overview',
    'Campaigns',
    'Funds',
    'Reports',
    'Invoices',
  ]);

  await follow(page, 'Campaigns');
  await expectShown(page, 'No campaigns yet');
  await follow(page, 'New campaign');
  await fill(page, {
    Name: MARKUP,
    Rate: '0.10',
    'Total budget': '1,200.50',
    'Last day': '2099-01-31',
  });
  await press(page, 'Create campaign');
  await expectErrorBeside(page, 'Rate', /^Must .*0\.25/);
  await expectAccessible(page);
  await fill(page, { Rate: '0.40' });
  await field(page, 'Rate').press('Enter');

  await expectShown(page, 'Your funds do not cover one click');
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(MARKUP);
  const id = page.url().split('/').at(-1)!;
  await app.api.pay(own.id, '500');
  const [charged] = await app.api.send(click(id, { quantity: 3, item: MARKUP }));
  expect(charged.billed).toBe('1.20');
  await page.reload();
  await expectShown(page, /^Running$/);
  await expectShown(page, '0% of €1,200.50');
  await expectShown(page, 'Even pace');

  await press(page, 'Pause');
  await expectShown(page, 'It has been paused');
  await expectAccessible(page);
  await press(page, 'Resume');
  await expectShown(page, /^Running$/);
  expect((await app.api.campaign(id)).delivery.eligible).toBe(true);

  await follow(page, 'Overview');
  await expectShown(page, '€498.80');
  await expectAccessible(page);
  await follow(page, 'Reports');
  await choose(page, 'Group by', 'Campaign');
  await page.getByRole('cell', { name: MARKUP }).waitFor();
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    follow(page, 'Download CSV'),
  ]);
  const csv = await readFile(await download.path(), 'utf8');
  expect(csv).toContain(id);
  expect(csv).not.toContain('Rival');

  await page.goto(`/campaigns/${foreign.id}`);
  await expectShown(page, 'Not found');
  await page.goto(invitation);
  await expectShown(page, 'This link no longer works');
});

it('leads from a spent budget to its field, and saves over nobody’s edit', async () => {
  const own = await app.api.createAdvertiser({ funds: '100' });
  const { id } = await app.api.createCampaign(own.id, { budget_total: '2', external_id: 'kept' });
  await app.api.send(click(id), click(id));
  const page = await openAs('editor@own.example', 'manager', own.id);
  await follow(page, 'Spring');
  await follow(page, 'Raise the budget');
  await field(page, 'Total budget').and(page.locator(':focus')).fill('9');
  await app.api.ok('PATCH', `/campaigns/${id}`, { name: 'Renamed' });
  await press(page, 'Save changes');
  await expectShown(page, 'Nothing was saved, because somebody else has changed');

  await page.reload();
  await fill(page, { 'Total budget': '9' });
  await field(page, 'Last day').pressSequentially('12');
  await press(page, 'Save changes');
  await field(page, 'Last day').and(page.locator(':focus')).fill('2099-12-01');
  await press(page, 'Save changes');
  await expectShown(page, /^Running$/);
  expect(await app.api.campaign(id)).toMatchObject({
    name: 'Renamed',
    budget_total: '9.00',
    external_id: 'kept',
    ends_on: '2099-12-01',
  });
});

it('keeps a viewer’s page and search in the address, on a phone and across signing in', async () => {
  const own = await app.api.createAdvertiser({ currency: 'JPY', country: 'JP' });
  for (let number = 1; number <= 26; number++)
    await app.api.createCampaign(own.id, { name: `Line ${number}`, rate: '5' });
  const page = await openAs('viewer@own.example', 'viewer', own.id, {
    viewport: PHONE,
  });
  await press(page, 'Menu');
  await follow(page, 'Campaigns');
  await press(page, 'Next');
  await expectShown(page, /^Line 1$/);
  await page.reload();
  await expectShown(page, '¥0 of ¥1,000');
  await expectAccessible(page);
  expect(await page.getByRole('link', { name: 'New campaign' }).count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await fill(page, { 'Search by name': 'line 17' });
  await expectShown(page, 'Line 17');
  const bookmark = page.url();
  expect(bookmark).toBe(`${app.url}/campaigns?search=line+17`);

  await page.goto('/password');
  await fill(page, { 'Current password': PASSWORD, 'New password': 'another long password' });
  await press(page, 'Change password');
  await expectShown(page, 'Your password has been changed');
  await press(page, `Account of ${MARKUP}`);
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await page.goto(bookmark);
  await signIn(page, 'viewer@own.example');
  await page.getByRole('alert').waitFor();
  await expectAccessible(page);
  await signIn(page, 'viewer@own.example', 'another long password');
  await expectShown(page, 'Line 17');
});
