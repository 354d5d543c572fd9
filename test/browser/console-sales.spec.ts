import {
  download,
  expectAccessible,
  expectShown,
  follow,
  MARKUP,
  PHONE,
  useConsole,
} from '@test/console';
import { pagesOf } from '@test/documents';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';
import { eventually } from '@test/waiting';

jest.setTimeout(240_000);

const { app, open } = useFinanceApp();
const web = useConsole(app);
const DECEMBER = 'from=2026-12-01&to=2026-12-31';

async function invoiced(fields: object, account = {}) {
  const books = await open({ ...fields, account: { credit_limit: '1000', ...account } });
  await books.click({ quantity: 100, ...NOVEMBER });
  const [invoice] = (await books.close('2026-11')).invoices;
  return { ...books, invoice };
}

it('shows sales and tax, with a total once every exchange rate is known', async () => {
  const domestic = await invoiced({ name: MARKUP }, { tax_rate: '19' });
  const note = (await domestic.discount(domestic.invoice.id, '10')).body;
  await invoiced({ name: 'Diner', country: 'US', currency: 'USD' });

  const page = await web.openAs(`/invoices/tax?${DECEMBER}`, { role: 'finance' });
  await expectShown(page, 'no exchange rate for USD');
  await expectAccessible(page);
  await app.api.ok('PUT', '/exchange-rates/2026-11/USD', { rate: '0.9' });
  await page.reload();
  await expectShown(page, 'All tax in EUR');
  expect(await page.locator('dd').allTextContents()).toEqual(['€180.00', '€17.10']);

  await page.goto(`/invoices/sales?${DECEMBER}`);
  for (const text of [MARKUP, '−€11.90', '€90.00', 'Plus uninvoiced at the end'])
    await expectShown(page, text);
  await expectShown(page, 'All tax in EUR');
  expect(await page.locator('dd').allTextContents()).toEqual(['€180.00', '€17.10']);
  await expectAccessible(page);
  expect((await download(page, 'CSV')).name).toBe('sales-from-2026-12-01-to-2026-12-31.csv');

  await page.setViewportSize(PHONE);
  for (const text of [MARKUP, 'Tax −€1.90', 'Plus uninvoiced at the end'])
    await expectShown(page, text);
  const overflows = (tables: Element[]) => tables.map((it) => it.scrollWidth - it.clientWidth);
  // Tables are fitted a frame after the screen changes.
  await eventually(async () =>
    expect(await page.locator('.table-scroll').evaluateAll(overflows)).toEqual([0, 0, 0]),
  );
  await follow(page, note.number);
  await expectShown(page, 'Goodwill');
});

it('shows an advertiser its open items on a phone, and gives them as a PDF', async () => {
  const { id, path, invoice } = await invoiced({}, { tax_rate: '19' });
  const page = await web.openAs(
    `${path}/open-items`,
    { role: 'viewer', advertiser_id: id },
    { viewport: PHONE },
  );
  await expectShown(page, 'Total due');
  expect(await page.locator('dd').allTextContents()).toEqual(['€119.00', '€0.00']);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(pagesOf((await download(page, 'PDF')).bytes)[0]).toContain(invoice.number);
});
