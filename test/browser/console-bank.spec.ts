import { camt, csv, upload } from '@test/bank';
import {
  choose,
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
import { useFinanceApp } from '@test/finance-app';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const { app, clock, open, invoiced } = useFinanceApp();
const web = useConsole(app);

async function pickFile(page: Page, name: string, buffer: Buffer) {
  await press(page, 'Upload a statement');
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

const start = (page: Page, action: string, amount: string) =>
  page.getByRole('button', { name: `${action} ${amount}` }).click();

async function finish(page: Page, button: string) {
  await pressInDialog(page, button);
  await dialogClosed(page);
}

const balanceOf = async (books) => (await books.account()).balance;

it('finance uploads a statement and clears its unmatched lines', async () => {
  const [paid, first, second] = [await invoiced(), await invoiced(), await invoiced()];
  const [bakery, typed] = [await open({ name: 'Bakery' }), await open({ name: 'Typed' })];
  const dollars = await open({ name: 'Overseas', currency: 'USD' });
  await app.api.pay(typed.id, '33', { reference: 'by hand' });
  const file = camt([
    { amount: '120', text: `Rechnung ${paid.number}`, payer: 'Acme' },
    { amount: '240', text: `${first.number} ${second.number}` },
    { amount: '75', text: MARKUP, payer: MARKUP },
    { amount: '33', text: (await typed.account()).payment_reference },
    { amount: '980', text: 'Payout', payer: 'Stripe' },
  ]);

  const page = await web.openAs('/', { role: 'finance' });
  await follow(page, 'Bank');
  await pickFile(page, 'december.xml', Buffer.from(file));
  await pressInDialog(page, 'Preview');
  await expectShown(page, 'Nothing is booked yet');
  // The second click of a double click on Preview.
  const importing = page.getByRole('button', { name: 'Import', exact: true });
  await importing.dispatchEvent('click', { detail: 2 });
  await expectAccessible(page);
  expect(await balanceOf(paid.books)).toBe('-120.00');
  await pressInDialog(page, 'Import');
  await expectShown(page, 'Imported december.xml');
  await finish(page, 'Done');
  await expectShown(page, MARKUP);
  await expectAccessible(page);

  await start(page, 'Assign', '€240.00');
  await expectShown(page, '€0.00 left to assign');
  await finish(page, 'Assign');

  await start(page, 'Assign', '€75.00');
  await choose(page, 'Advertiser', 'Bakery');
  await pressInDialog(page, 'Split');
  await field(page, 'Advertiser').last().click();
  await page.getByRole('option', { name: 'Overseas' }).click();
  await field(page, 'Amount').first().fill('50');
  await field(page, 'Amount').last().fill('25');
  await pressInDialog(page, 'Assign');
  await expectErrorBeside(page, 'Amount to book', /because the advertiser pays in USD/);
  await expectAccessible(page);
  await fill(page, { 'Amount to book': '27.10' });
  await finish(page, 'Assign');

  await start(page, 'Assign', '€33.00');
  await finish(page, 'Assign');
  await start(page, 'Ignore', '€980.00');
  await finish(page, 'Ignore');
  await expectShown(page, 'Nothing is unmatched');

  const all = [paid.books, first.books, second.books, bakery, dollars, typed];
  const balances = await Promise.all(all.map(balanceOf));
  expect(balances).toEqual(['0.00', '0.00', '0.00', '50.00', '27.10', '33.00']);
});

it('reads a bank’s own table, once its columns are named, and remembers them', async () => {
  const books = await open();
  const { payment_reference } = await books.account();
  const table = `Buchungstag;Zweck;Betrag\r\n07.12.26;Für ${payment_reference};1.250,00\r\n`;
  const page = await web.openAs('/bank', { role: 'finance' });
  await pickFile(page, 'umsaetze.csv', Buffer.from(table, 'latin1'));
  await pressInDialog(page, 'Preview');
  await expectShown(page, /"Buchungstag".*no column for date: name it under “Columns”/s);
  await expectAccessible(page);
  await fill(page, { 'Date column': 'Buchungstag', 'Text column': 'Zweck' });
  await fill(page, { 'Amount column': 'Betrag', 'Currency of all rows': 'EUR' });
  await choose(page, 'Encoding', 'windows-1252');
  await pressInDialog(page, 'Preview');
  await pressInDialog(page, 'Import');
  await finish(page, 'Done');

  await pickFile(page, 'again.csv', Buffer.from(table, 'latin1'));
  await pressInDialog(page, 'Preview');
  await expectShown(page, 'No line is new.');
  expect(await balanceOf(books)).toBe('1250.00');
});

it('puts a wrong match right, and voids a payment that went back, on a phone', async () => {
  const [wrong, right] = [await open({ name: 'Wrong' }), await open({ name: 'Right' })];
  await upload(app.api, csv([{ amount: '44', text: (await wrong.account()).payment_reference }]));
  const page = await web.openAs('/bank/booked', { role: 'finance' }, { viewport: PHONE });
  await start(page, 'Reopen', '€44.00');
  await fill(page, { Reason: 'Paid for a friend' });
  await finish(page, 'Reopen');
  await upload(app.api, camt([{ amount: '-44', isReversal: true, date: '2026-12-09' }]));
  await page.goto('/bank');
  await start(page, 'Assign', '€44.00');
  await choose(page, 'Advertiser', 'Right');
  await finish(page, 'Assign');
  expect([await balanceOf(wrong), await balanceOf(right)]).toEqual(['0.00', '44.00']);

  await start(page, 'Assign', '−€44.00');
  await choose(page, 'Advertiser', 'Right');
  await choose(page, 'Payment to void', '€44.00');
  await finish(page, 'Void payment');
  expect(await balanceOf(right)).toBe('0.00');
  await page.goto('/bank/statements');
  await expectShown(page, 'Each file that brought new lines');
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

it('asks before a payment is typed in that a statement has booked', async () => {
  const books = await open();
  await upload(app.api, csv([{ amount: '55', text: (await books.account()).payment_reference }]));
  const page = await web.openAs(`/advertisers/${books.id}/payments`, { role: 'finance' });
  // The form would first ask about a payment that is old by the browser's clock.
  await page.clock.setFixedTime(clock.now());
  await page
    .getByRole('button', { name: /^Record (a )?payment$/ })
    .first()
    .click();
  await fill(page, { Amount: '55', Reference: 'by hand', 'Received on': '2026-12-10' });
  await pressInDialog(page, 'Record payment');
  await expectShown(page, /A bank statement has booked €55.00 .* on 2026-12-08/);
  expect(await balanceOf(books)).toBe('55.00');
  await field(page, 'This is another payment than the one on the statement').check();
  await finish(page, 'Record payment');
  expect(await balanceOf(books)).toBe('110.00');
});
