import { collect } from '@test/activity';
import {
  choose,
  dialogClosed,
  expectAccessible,
  expectShown,
  field,
  fill,
  follow,
  MARKUP,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { useFinanceApp } from '@test/finance-app';
import { withOpening } from '@test/opening';
import { workbook } from '@test/workbook';

jest.setTimeout(240_000);

const { app, open } = useFinanceApp();
const pages = useConsole(app);

async function pick(page, kind: string, name: string, content: string | Buffer) {
  await choose(page, 'What it holds', kind);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  await press(page, 'Match columns');
  await page.getByRole('button', { name: 'Dry run' }).waitFor();
}

it('matches columns, shows a dry run, and imports once despite a lost answer and a double click', async () => {
  await collect(app);
  const file = `Kunde;Company;Land;Limit\nk-1;${MARKUP.replaceAll(';', '')};Deutschland;1.000,00\nk-2;Bikes;Atlantis;5\n`;
  const page = await pages.openAs('/settings/import');
  await expectAccessible(page);
  await pick(page, 'Advertisers', 'kunden.csv', file);
  expect(await field(page, 'Name').inputValue()).toBe('Company');
  await press(page, 'Dry run');
  await expectShown(page, 'Choose a column.');
  await choose(page, 'External id', 'Kunde');
  await choose(page, 'Country', 'Land');
  await choose(page, 'Credit limit', 'Limit');
  await choose(page, 'Currency', 'One value for all rows');
  await fill(page, { 'Currency of all rows': 'EUR' });
  await expectAccessible(page);
  await press(page, 'Dry run');
  await expectShown(page, 'country "Atlantis" must be');
  await expectAccessible(page);
  expect((await app.api.ok('GET', '/advertisers')).data).toEqual([]);

  // The second click of a double click on Dry run.
  await page.getByRole('button', { name: 'Import 1 row' }).dispatchEvent('click', { detail: 2 });
  await pages.loseNextAnswer(page, '**/imports/advertisers?*');
  await press(page, 'Import 1 row');
  await expectShown(page, 'Importing again is safe');
  await page.getByRole('button', { name: 'Import 1 row' }).dblclick();
  await expectShown(page, 'The file is imported.');
  expect(await page.locator('dl.facts').innerText()).toMatch(/Created\s+1\s+Refused\s+1/);
  const { data } = await app.api.ok('GET', '/advertisers');
  expect(data).toMatchObject([{ external_id: 'k-1', name: MARKUP }]);
  expect(await app.api.account(data[0].id)).toMatchObject({ credit_limit: '1000.00' });
  await collect(app);
  expect((await app.api.ok('GET', '/activity?action=import.run')).data).toMatchObject([
    { actor: expect.stringMatching(/^user:/) },
  ]);
});

it('brings invoices over from a workbook, asks for their date format, and voids a wrong one', async () => {
  const books = await withOpening(app.api, open);
  const file = workbook({
    Cover: [['Open items', 'October']],
    Invoices: [
      ['Customer', 'Invoice No', 'Invoice Date', 'Due Date', 'Outstanding'],
      [books.externalId, 'RE-77', '01/09/2026', '01/10/2026', 700],
    ],
  });
  const page = await pages.openAs('/settings/import');
  await pick(page, 'Opening balances', 'open.xlsx', file);
  await choose(page, 'Sheet', 'Invoices');
  await expectShown(page, 'RE-77');
  await press(page, 'Dry run');
  await expectShown(page, /choose with the date format "d\/M\/yyyy"/);
  await press(page, 'Back');
  await fill(page, { 'Date format': 'd/M/yyyy' });
  await press(page, 'Dry run');
  await expectShown(page, '€700.00');
  await press(page, 'Import 1 row');
  await expectShown(page, 'The file is imported.');

  await page.goto('/invoices');
  await follow(page, 'RE-77');
  await expectShown(page, 'An earlier system issued this invoice');
  for (const name of ['Reissue', 'Issue credit note', 'PDF'])
    expect(await page.getByText(name, { exact: true }).count()).toBe(0);
  await expectAccessible(page);
  await follow(page, 'Correct it under the advertiser’s opening items');
  await press(page, 'Void RE-77');
  await fill(page, { Reason: 'Typo' });
  await pressInDialog(page, 'Void opening item');
  await dialogClosed(page);
  await expectShown(page, /Voided on .*: Typo/);
  await expectAccessible(page);
  expect(await books.account()).toMatchObject({ balance: '0.00' });
});

it('sets the start of the books, and offers imports only to admins', async () => {
  const page = await pages.openAs('/settings/seller', { role: 'finance' });
  await fill(page, { 'Books start on': '2026-11-01' });
  await press(page, 'Save seller');
  await expectShown(page, 'Seller saved');
  expect(await app.api.ok('GET', '/seller')).toMatchObject({ books_start_on: '2026-11-01' });
  expect(await page.getByRole('tab', { name: 'Import' }).count()).toBe(0);
});
