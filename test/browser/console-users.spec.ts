import { FakeClock, useApp } from '@test/app';
import {
  dialogClosed,
  expectAccessible,
  expectShown,
  fill,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { Browser, invite } from '@test/cookie-client';
import type { Page } from 'playwright-core';

const clock = new FakeClock(new Date().toISOString());
const app = useApp({ clock });
const web = useConsole(app);

jest.setTimeout(240_000);

const secretOf = (page: Page) => page.getByRole('dialog').locator('pre').innerText();
const listed = async (path: string, name: string) =>
  (await app.api.ok('GET', path)).data.filter((each: any) => each.name === name);

async function done(page: Page) {
  await pressInDialog(page, 'Done');
  await dialogClosed(page);
}

it('edits a user without undoing another admin, and says what becomes of an invitation', async () => {
  const user = await invite(app.api, { name: 'Late', role: 'manager' });
  clock.advance(7 * 86_400_000);
  const page = await web.openAs('/settings/users');
  const act = async (name: string, action: string) => {
    await press(page, `Actions for ${name}`);
    await page.getByRole('menuitem', { name: action }).click();
  };
  await page.getByRole('row', { name: /Late .* Expired/ }).waitFor();
  await expectAccessible(page);
  await act('Late', 'New invitation link');
  await done(page);
  await page.getByRole('row', { name: /Late .* Invited/ }).waitFor();

  await act('Late', 'Edit');
  await expectShown(page, 'Changing it ends their invitation link');
  await app.api.ok('PATCH', `/users/${user.id}`, { role: 'viewer' });
  await fill(page, { Email: 'right@shop.test' });
  await press(page, 'Save');
  await expectShown(page, /somebody else has changed Role/);
  const [request] = await Promise.all([
    page.waitForRequest((each) => each.method() === 'PATCH'),
    press(page, 'Save'),
  ]);
  expect([request.postDataJSON(), request.headers()['if-match']]).toEqual([
    { email: 'right@shop.test' },
    '"2"',
  ]);
  await expectShown(page, 'the earlier link has stopped working');
  await pressInDialog(page, 'New invitation link');
  expect((await new Browser(app.url).redeem(await secretOf(page))).body).toMatchObject({
    email: 'right@shop.test',
    role: 'viewer',
  });
});

it('says what an unanswered invitation or key came to, and leaves no unseen key', async () => {
  const page = await web.openAs('/settings/users');
  await press(page, 'Invite user');
  await fill(page, { Name: 'Lost', Email: 'typo@shop.test' });
  await page.getByRole('radio', { name: 'All advertisers' }).check();
  await web.loseNextAnswer(page, '**/api/v1/users');
  await press(page, 'Create invitation');
  await expectShown(page, 'may or may not have gone through');
  await fill(page, { Email: 'lost@shop.test' });
  await press(page, 'Create invitation');
  await expectShown(page, /Viewer, with access to all advertisers.*saved at your earlier try/);
  expect((await new Browser(app.url).redeem(await secretOf(page))).status).toBe(200);
  expect(await listed('/users', 'Lost')).toMatchObject([{ email: 'lost@shop.test' }]);

  await page.goto('/settings/keys');
  await press(page, 'New key');
  await fill(page, { Name: 'Shop' });
  await web.loseNextAnswer(page, '**/api/v1/api-keys');
  await press(page, 'Create key');
  await expectShown(page, 'may have been made, though nobody saw it');
  const anotherAdmins = await app.api.ok('POST', '/api-keys', { name: 'Shop', role: 'ingest' });
  expect(await listed('/api-keys', 'Shop')).toHaveLength(2);
  await press(page, 'Create key');
  await expectShown(page, 'made a key that nobody saw, so it has been revoked');
  expect(await listed('/api-keys', 'Shop')).toMatchObject([
    { id: anotherAdmins.id },
    { hint: (await secretOf(page)).slice(-4) },
  ]);
});
