import {
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  fill,
  follow,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { useFinanceApp } from '@test/finance-app';

jest.setTimeout(240_000);

const { app, open, invoiced } = useFinanceApp();
const pages = useConsole(app);

const tick = (page) => page.getByRole('dialog').getByRole('checkbox').check();

it('finds an invoice by number, shows its replacement first, and reissues it once', async () => {
  const { books, id, number } = await invoiced();
  await app.api.pay(books.id, '20', { reference: 'transfer-1', invoice_id: id });
  await books.change({ legal_name: 'Acme AG' });
  const page = await pages.openAs('/invoices');
  await fill(page, { 'Number or legal name': number.toLowerCase() });
  await page.waitForURL(/search=/);
  await follow(page, number);
  await press(page, 'Reissue');
  await expectShown(page, 'Acme AG');
  await expectAccessible(page);
  await fill(page, { Reason: 'Wrong name' });
  await tick(page);
  await page.getByRole('button', { name: 'Reissue invoice' }).dblclick();
  await dialogClosed(page);
  const [, replacement, ...others] = await books.invoices();
  expect(others).toEqual([]);
  await page.getByRole('heading', { name: `Invoice ${replacement.number}` }).waitFor();
  await expectShown(page, 'transfer-1');
  await follow(page, number);
  await expectShown(page, 'Cancelled');
});

it('writes off a bad debt, warns a payment that would not recover it, and voids it', async () => {
  const { books, id, number } = await invoiced();
  const page = await pages.openAs(`/invoices/${id}`);
  await press(page, 'Write off');
  await page.getByRole('radio', { name: 'Bad debt' }).check();
  await fill(page, { Reason: 'Insolvent', Reference: 'case-1' });
  await tick(page);
  await expectAccessible(page);
  await pressInDialog(page, 'Write off');
  await expectShown(page, 'Uncollectible');

  await page.goto(`${books.path}/payments`);
  await page.getByRole('button', { name: 'Record payment' }).first().click();
  await expectShown(page, 'This advertiser has a bad debt');
  await page.getByRole('dialog').getByRole('link', { name: number }).click();
  await press(page, 'Void case-1');
  await fill(page, { Reason: 'Wrong customer' });
  await pressInDialog(page, 'Void write-off');
  await dialogClosed(page);
  await expectAccessible(page);
  expect(await books.invoice(id)).toMatchObject({ amount_due: '120.00' });
});

it('voids a fee and a promotional credit', async () => {
  const books = await open({ funds: '100' });
  await books.post('fees', { amount: '50', description: 'Banner', reference: 'fee' });
  await books.post('promo-credits', { amount: '5', reference: 'credit' });
  const page = await pages.openAs('/');
  for (const [tab, what] of [
    ['fees', 'fee'],
    ['credit', 'credit'],
  ]) {
    await page.goto(`${books.path}/${tab}`);
    await press(page, `Void ${what}`);
    await fill(page, { Reason: 'Typo' });
    await pressInDialog(page, `Void ${what}`);
    await expectShown(page, /Voided on .*: Typo/);
  }
  expect(await books.account()).toMatchObject({ available: '100.00' });
});

it('locks the books, and asks before it opens them again', async () => {
  const page = await pages.openAs('/invoices/trial-balance');
  await press(page, 'Lock the books');
  await fill(page, { 'Locked through': '2026-12-31' });
  await press(page, 'Save lock');
  await expectErrorBeside(page, 'Locked through', /Must have ended in every time zone/);
  await fill(page, { 'Locked through': '2026-11-30' });
  await press(page, 'Save lock');
  await press(page, 'Change lock');
  await fill(page, { 'Locked through': '2025-11-30' });
  await press(page, 'Save lock');
  await expectShown(page, 'Tick this to go on.');
  expect(await app.api.ok('GET', '/books')).toEqual({ locked_through: '2026-11-30' });

  await app.api.ok('PUT', '/books', { locked_through: '2026-12-05' });
  await fill(page, { 'Locked through': '2026-12-01' });
  await press(page, 'Save lock');
  await expectShown(page, 'the books are now locked through 5 Dec 2026. Replace that?');
  expect(await app.api.ok('GET', '/books')).toEqual({ locked_through: '2026-12-05' });
  await fill(page, { 'Locked through': '2026-11-30' });
  await press(page, 'Save lock');
  await page.getByLabel('Yes, that is what I mean').check();
  await pages.loseNextAnswer(page, '**/api/v1/books');
  await press(page, 'Save lock');
  await expectShown(page, 'Adtill did not answer');
  await press(page, 'Save lock');
  await dialogClosed(page);
  expect(await app.api.ok('GET', '/books')).toEqual({ locked_through: '2026-11-30' });
});

it('shows a credit note whose answer was lost, so that nobody issues it again', async () => {
  const { id } = await invoiced();
  const page = await pages.openAs(`/invoices/${id}`);
  await press(page, 'Issue credit note');
  await fill(page, { Amount: '10', Reason: 'Late start' });
  await tick(page);
  await pages.loseNextAnswer(page, '**/invoices/*/credit-notes');
  await pressInDialog(page, 'Issue credit note');
  await expectShown(page, 'It went through');
  await pressInDialog(page, 'Cancel');
  await dialogClosed(page);
  await page.getByRole('cell', { name: 'Late start' }).waitFor();
});

it('finds a credit note by a part of its number', async () => {
  const { books, id } = await invoiced();
  const { number } = (await books.discount(id, '10')).body;
  const page = await pages.openAs('/invoices/credit-notes');
  await fill(page, { 'Number or legal name': `${number}x` });
  await expectShown(page, 'No credit note matches');
  await fill(page, { 'Number or legal name': number.slice(1) });
  await page.getByRole('link', { name: number }).waitFor();
  expect(await page.locator('tbody tr').count()).toBe(1);
});
