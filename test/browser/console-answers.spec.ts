import { csv, useBankApp } from '@test/bank';
import {
  choose,
  chooseTab,
  expectAccessible,
  expectShown,
  expectWithinScreen,
  field,
  fill,
  follow,
  PHONE,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { NOVEMBER } from '@test/finance-app';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const { app, clock, open, invoiced, upload } = useBankApp();
const web = useConsole(app);

const fact = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`).innerText();

it('says what is due, on which invoice, what paid it, and as of when', async () => {
  const { books, number } = await invoiced({ name: 'Debtor' });
  await books.click({ quantity: 5 });
  clock.set('2027-02-10T12:00:00Z');
  await upload(csv([{ date: '2027-02-09', amount: '20', text: `Rechnung ${number}` }]));

  const page = await web.openAs(`${books.path}/statement?from=2026-12-01&to=2027-02-10`);
  expect(await fact(page, 'Invoiced and unpaid')).toBe('€100.00');
  expect(await fact(page, 'Not yet invoiced')).toBe('€5.00');
  await expectShown(page, `€100.00 of ${number}`);
  await expectShown(page, 'after €5.00 of spend not yet invoiced');
  await expectShown(page, 'From a bank statement');
  await expectAccessible(page);
  await follow(page, `Invoice ${number}`);
  await page.getByRole('row', { name: /From a bank statement.*€20\.00/ }).waitFor();

  for (const name of ['ledger', 'payments']) {
    await page.goto(`${books.path}/${name}`);
    await expectShown(page, 'From a bank statement');
    expect(await page.content()).not.toContain('statement:');
  }
  await page.setViewportSize(PHONE);
  await expectShown(page, `€20.00 of ${number}`);
  await page.goto(`${books.path}/statement?from=2026-12-01&to=2027-02-10`);
  await expectWithinScreen(page.getByText('Balance −€105.00').first());
  await page.setViewportSize({ width: 1280, height: 720 });

  await page.goto('/invoices');
  await choose(page, 'Status', 'Paid');
  await expectShown(page, 'No invoice matches');
  await choose(page, 'Status', 'Open');
  await page.getByRole('row', { name: new RegExp(`${number}.*Overdue`) }).waitFor();

  await chooseTab(page, 'Receivables');
  await expectShown(page, 'As of today, 10 Feb 2027');
  await page.getByRole('row', { name: 'Debtor €100.00' }).waitFor();
  await fill(page, { 'At the end of': '2026-12-31' });
  await expectShown(page, 'As of 31 Dec 2026');
  await page.getByRole('row', { name: 'Debtor €120.00' }).waitFor();
  expect(await page.getByRole('link', { name: 'CSV' }).getAttribute('href')).toContain(
    'to=2026-12-31',
  );
});

it('says why nothing is available, and who paid for a click', async () => {
  const books = await open({ funds: '119', account: { tax_rate: '19' } });
  await books.post('promo-credits', { amount: '4', reason: 'Welcome' });
  const page = await web.openAs(`${books.path}/event?id=c`);
  await expectShown(page, 'No event has this id');
  await books.click({ id: 'c', quantity: 104, ...NOVEMBER });
  await press(page, 'Find');
  expect(await fact(page, 'From promotional credit')).toBe('€4.00');
  expect(await fact(page, 'From the balance')).toBe('€100.00');
  expect(await fact(page, 'Invoice')).toBe('To come, for November 2026');
  await expectShown(page, '€19.00 is set aside for tax');
  await page.getByRole('button', { name: 'Reverse this event' }).waitFor();

  const [invoice] = (await books.close('2026-11')).invoices;
  await books.reverse({ event_ids: ['c'] });
  await press(page, 'Find');
  expect(await fact(page, 'Credit note')).toBe((await books.notes())[0].number);
  expect(await fact(page, 'Invoice')).toBe(invoice.number);
  expect(await page.getByRole('button', { name: 'Reverse this event' }).count()).toBe(0);

  await chooseTab(page, 'Billing details');
  expect(await fact(page, 'Address')).toBe('Marktplatz 2\n50667 Köln\nGermany');
});

it('deletes an advertiser or says why not, and keeps the lines of How to pay', async () => {
  const busy = await open();
  const funded = await app.api.createAdvertiser({ funds: '1' });
  const unused = await app.api.createAdvertiser({ name: 'Typo' });
  const page = await web.openAs('/settings/seller');
  await field(page, 'How to pay').fill('By cheque to\nExample Media');
  await page.locator('[type=submit]').click();
  await expectShown(page, /saved/i);
  await page.reload();
  expect(await field(page, 'How to pay').inputValue()).toBe('By cheque to\nExample Media');
  expect((await busy.account()).how_to_pay.instructions).toBe('By cheque to\nExample Media');

  for (const [{ id }, outcome] of [
    [busy, /has campaigns cannot be deleted/],
    [funded, /money behind it cannot be deleted/],
    [unused, 'Typo was deleted'],
  ]) {
    await page.goto(`/advertisers/${id}`);
    await press(page, 'Delete');
    await pressInDialog(page, 'Delete advertiser');
    await expectShown(page, outcome);
  }
  await page.waitForURL('/advertisers');
  expect((await app.api.get(`/advertisers/${unused.id}`)).status).toBe(404);
});
