import { useApp } from '@test/app';
import {
  dialogClosed,
  expectAccessible,
  expectShown,
  field,
  fill,
  follow,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { join, PASSWORD } from '@test/cookie-client';
import { openBooks } from '@test/finance';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);

const heading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true }).waitFor();
const linkTo = async ({ path }, email: string) =>
  (await app.api.ok('POST', `${path}/sign-in-links`, { email, role: 'manager' })).url;
const endSession = (page: Page) => page.request.delete('/api/v1/session');

async function signIn(page: Page, email: string) {
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await fill(page, { Password: PASSWORD });
  await press(page, 'Sign in');
}

async function openAs(address: string, access = {}) {
  const user = await join(app.api, { role: 'admin', ...access });
  const page = await web.open(address);
  await signIn(page, user.email);
  return { ...user, page };
}

it('keeps a half-filled form over an ended session, but only for the same person', async () => {
  const books = await openBooks(app.api);
  const { page, email } = await openAs(books.path);
  const payAfterTheEnd = async (reference: string) => {
    await press(page, 'Record payment');
    await fill(page, { Amount: '25', Reference: reference });
    // Held back, so that the session ends between the click and the server.
    await page.route(
      (url) => url.pathname.endsWith('/payments') && !url.search,
      (route) => endSession(page).then(() => route.continue()),
      { times: 1 },
    );
    await pressInDialog(page, 'Record payment');
    await expectShown(page, 'What you typed is kept');
  };
  await payAfterTheEnd('first');
  expect(await page.locator('body').innerText()).not.toContain('Acme');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await signIn(page, email);
  await expectShown(page, 'Your session had ended, so this was not done');
  expect(await field(page, 'Reference').inputValue()).toBe('first');
  await pressInDialog(page, 'Record payment');
  await dialogClosed(page);

  await payAfterTheEnd('second');
  await signIn(page, (await join(app.api, { role: 'finance' })).email);
  await heading(page, 'Overview');
  expect(await field(page, 'Reference').count()).toBe(0);
  expect(await books.list('payments')).toMatchObject([{ reference: 'first' }]);

  await press(page, 'Account of Ada');
  await page.route('**/session', (route) => endSession(page).then(() => route.continue()), {
    times: 1,
  });
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expectShown(page, 'On a new installation');
  expect(await page.getByRole('alert').count()).toBe(0);
  await follow(page, 'Forgot your password?');
  await expectShown(page, /only admin, run “adtill users link”/);
});

it('asks before a link replaces another person, and then clears their tab', async () => {
  const ours = await openBooks(app.api, { campaign: { name: 'Secret launch' } });
  const rival = await openBooks(app.api);
  const first = await web.open(await linkTo(ours, 'ann@ours.test'));
  await follow(first, 'Campaigns');
  await expectShown(first, 'Secret launch');

  const second = await first.context().newPage();
  await second.goto(await linkTo(ours, 'ann@ours.test'));
  await heading(second, 'Overview');
  const link = await linkTo(rival, 'bob@rival.test');
  await second.goto(link);
  await expectShown(second, 'This link is for bob@rival.test, but ann@ours.test is signed in here');
  await expectAccessible(second);
  await follow(second, 'Stay signed in');
  await second.getByRole('button', { name: 'Account of ann' }).waitFor();

  await second.goto(link);
  await press(second, 'Switch user');
  for (const page of [first, second])
    await page.getByRole('button', { name: 'Account of bob' }).waitFor();
  expect(await first.content()).not.toContain('Secret launch');

  await press(second, 'Account of bob');
  await second.getByRole('menuitem', { name: 'Sign out' }).click();
  await expectShown(first, 'On a new installation');
});

it('carries out nothing from one person’s screen as another', async () => {
  const books = await openBooks(app.api, { funds: '10' });
  const { page } = await openAs(`/campaigns/${books.campaignId}`);
  const { email } = await join(app.api, { role: 'admin', name: 'Eve' });
  await page.route('**/pause', async (route) => {
    await page.request.post('/api/v1/session', { data: { email, password: PASSWORD } });
    // The request was made with the old cookie, and is sent with the new one.
    const headers = await route.request().allHeaders();
    delete headers.cookie;
    await route.fulfill({ response: await page.request.post(route.request().url(), { headers }) });
  });
  await press(page, 'Pause');
  await page.getByRole('button', { name: 'Account of Eve' }).waitFor();
  expect(await app.api.campaign(books.campaignId)).toMatchObject({ status: 'active' });
});

it('clears the screen when access is narrowed, and says when the advertiser is deleted', async () => {
  const rival = await openBooks(app.api, { campaign: { name: 'Rival’s plan' } });
  const own = await app.api.createAdvertiser();
  const { page, id } = await openAs(`/campaigns/${rival.campaignId}`, { role: 'manager' });
  await heading(page, 'Rival’s plan');
  await app.api.ok('PATCH', `/users/${id}`, { advertiser_id: own.id });
  await expectShown(page, 'Not found');
  expect(await page.content()).not.toContain('Rival’s plan');

  await app.api.ok('DELETE', `/advertisers/${own.id}`);
  await page.goto('/');
  await heading(page, 'This account has been deleted');
  await press(page, 'Sign out');
  await heading(page, 'Sign in');
});
