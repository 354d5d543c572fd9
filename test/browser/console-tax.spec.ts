import { useApp } from '@test/app';
import {
  choose,
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  fill,
  follow,
  MARKUP,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { openBooks, SELLER } from '@test/finance';
import { DateTime } from 'luxon';

const app = useApp();
const web = useConsole(app);

jest.setTimeout(240_000);

const THIS_MONTH = DateTime.utc().startOf('month');
const LAST_MONTH = THIS_MONTH.minus({ months: 1 });
const inWords = (month: DateTime) => month.setLocale('en').toFormat('MMMM yyyy');
const openAsFinance = (address: string) =>
  web.openAs(address, { role: 'finance' }, { timezoneId: 'UTC' });

beforeAll(() => app.api.ok('PUT', '/seller', SELLER));

it('says who is held and for what, and lets finance supply it', async () => {
  const books = await openBooks(app.api, {
    name: MARKUP,
    country: 'DE',
    currency: 'USD',
    funds: '100',
  });
  await books.click({ quantity: 100, occurred_at: LAST_MONTH.plus({ days: 9 }).toISO() });
  const page = await openAsFinance('/invoices/close');
  await expectShown(page, `${MARKUP} cannot be invoiced without a tax treatment`);
  await expectAccessible(page);

  await follow(page, 'Set your tax rate');
  await fill(page, { 'Tax rate': '19', IBAN: 'DE00 1', 'Number format': 'R{YY}-{000}' });
  await press(page, 'Save seller');
  await expectErrorBeside(page, 'IBAN', /check digits/);
  await fill(page, { IBAN: 'DE89 3704 0044 0532 0130 00' });
  await press(page, 'Save seller');
  await expectShown(page, 'Seller saved');

  await page.goto('/invoices/close');
  await press(page, 'Apply 19% to 1 advertiser');
  await pressInDialog(page, 'Apply 19%');
  await expectShown(page, 'without an exchange rate from USD to EUR');
  await press(page, 'Add exchange rate');
  await choose(page, 'Currency', 'USD · US Dollar');
  await fill(page, { Rate: '0.9' });
  await pressInDialog(page, 'Save rate');
  await dialogClosed(page);

  await press(page, `Close ${inWords(LAST_MONTH)}`);
  await pressInDialog(page, 'Close and issue');
  await follow(page, `R${THIS_MONTH.toFormat('yy')}-001`);
  await expectShown(page, 'Tax in EUR: €17.10, at 0.9');
  await page.goto('/settings/exchange-rates');
  await expectShown(page, '1 USD = 0.9 EUR');
  await expectAccessible(page);
});

it('chooses no treatment by saving other details, and dates a change of rate', async () => {
  const books = await openBooks(app.api, { country: 'FR' });
  const page = await openAsFinance(`${books.path}/billing`);
  const edit = async (change: () => Promise<unknown>) => {
    await press(page, 'Edit billing details');
    await change();
    await pressInDialog(page, 'Save');
    await dialogClosed(page);
    return books.account();
  };
  await expectShown(page, 'No invoice can be issued without a tax treatment');
  expect(await edit(() => fill(page, { 'Tax id': 'FR12345678901' }))).toMatchObject({
    tax_chosen: false,
  });
  await expectShown(page, 'Reverse charge, by default');

  const first = await edit(async () => {
    await choose(page, 'Tax treatment', 'Standard rate');
    await fill(page, { 'Tax rate': '19' });
  });
  expect(first).toMatchObject({ tax_rate: '19', tax_rate_from: null });
  const dated = await edit(async () => {
    await fill(page, { 'Tax rate': '21' });
    await expectAccessible(page);
  });
  expect(dated).toMatchObject({
    tax_rate_from: THIS_MONTH.toFormat('yyyy-MM'),
    earlier_tax: [{ tax_rate: '19' }],
  });
  await expectShown(page, `Tax through ${inWords(LAST_MONTH)}`);
  const moved = await edit(() => choose(page, 'First month of this tax', inWords(LAST_MONTH)));
  expect(moved).toMatchObject({ tax_rate: '21', tax_rate_from: LAST_MONTH.toFormat('yyyy-MM') });
});

it('points to the VAT id when a mistyped one holds up a buyer in the EU', async () => {
  const books = await openBooks(app.api, { country: 'FR', account: { tax_id: 'FR123' } });
  const page = await openAsFinance(`${books.path}/billing`);
  await expectShown(page, 'without a tax treatment (or a valid VAT id)');
});
