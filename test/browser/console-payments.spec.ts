import { useApp } from '@test/app';
import {
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  fill,
  MARKUP,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { openBooks } from '@test/finance';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);

const offer = (page: Page) => page.getByLabel('Replace the voided payment with this one');
const successes = (page: Page) => page.locator('.mantine-Notification-root[style*=teal]').count();

async function openAfterVoid() {
  const books = await openBooks(app.api);
  const voided = await app.api.pay(books.id, '1000', { reference: 'wire' });
  await app.api.ok('POST', `${books.path}/payments/${voided.id}/void`, { reason: MARKUP });
  const page = await web.openAs(books.path, { role: 'finance' });
  return { books, voided, page };
}

async function record(page: Page, Amount: string) {
  await press(page, 'Record payment');
  await fill(page, { Amount, Reference: 'wire' });
  await pressInDialog(page, 'Record payment');
}

it.each(['100.00', '1000.00'])('offers to replace a voided 1000.00 with %s', async (amount) => {
  const { books, voided, page } = await openAfterVoid();
  await record(page, amount);
  await expectShown(page, /belongs to a payment of €1,000\.00 that was voided on .*<b>Co<\/b>/);
  await pressInDialog(page, 'Record payment');
  await expectShown(page, 'Tick this to go on.');
  await expectAccessible(page);
  expect([await successes(page), (await books.account()).balance]).toEqual([0, '0.00']);

  await offer(page).check();
  await pressInDialog(page, 'Record payment');
  await dialogClosed(page);
  await expectShown(page, /^Replacement$/);
  expect(await successes(page)).toBe(1);
  expect(await books.list('payments')).toMatchObject([{}, { amount, replaces: voided.id }]);
});

it('replaces nothing once the reference is changed', async () => {
  const { books, page } = await openAfterVoid();
  await record(page, '100');
  await offer(page).check();
  await fill(page, { Reference: 'another' });
  await pressInDialog(page, 'Record payment');
  await dialogClosed(page);
  expect(await books.list('payments')).toMatchObject([{ replaced_by: null }, { replaces: null }]);
});

it('shows no success when somebody else has replaced it first', async () => {
  const { books, voided, page } = await openAfterVoid();
  await record(page, '100');
  await offer(page).check();
  await app.api.pay(books.id, '10', { reference: 'wire', replaces: voided.id });
  await pressInDialog(page, 'Record payment');
  await expectErrorBeside(page, 'Reference', /already replaced/);
  await fill(page, { Amount: '10' });
  await pressInDialog(page, 'Record payment');
  await expectShown(page, 'recorded before, so nothing was added');
  expect([await successes(page), (await books.account()).balance]).toEqual([0, '10.00']);
});
