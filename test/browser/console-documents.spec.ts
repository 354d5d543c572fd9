import { readFile } from 'node:fs/promises';
import { useApp } from '@test/app';
import {
  expectAccessible,
  expectShown,
  fill,
  follow,
  PASSWORD,
  press,
  useConsole,
} from '@test/console';
import { valuesOf } from '@test/documents';
import { openBooks, SELLER } from '@test/finance';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);

async function askFor(page: Page, format: string) {
  await press(page, 'E-invoice');
  await page.getByRole('menuitem', { name: format }).click();
}

async function download(page: Page, format: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), askFor(page, format)]);
  return { name: file.suggestedFilename(), ...valuesOf(await readFile(await file.path())) };
}

it('warns of missing characters, downloads e-invoices, and says why one is refused', async () => {
  const endpoint = { scheme: '9930', id: SELLER.tax_id };
  await app.api.ok('PUT', '/seller', { ...SELLER, endpoint, invoice_prefix: 'Сч-' });
  const address = { street: '1 Main St', city: 'Springfield', region: 'IL', postal_code: '62701' };
  const books = await openBooks(app.api, {
    country: 'US',
    funds: '100',
    account: { address, buyer_reference: 'AP-1', endpoint: { scheme: '9959', id: '123456789' } },
    campaign: { name: 'Sale தை', starts_on: '2020-01-01' },
  });
  await books.click({ occurred_at: '2020-01-15T12:00:00Z' });

  const page = await web.openAs('/invoices/close');
  await expectShown(page, 'The PDF cannot show these characters of "Sale தை"');
  await expectAccessible(page);

  const [{ id }] = (await books.close('2020-01')).invoices;
  await page.goto(`/invoices/${id}`);
  await expectShown(page, 'Springfield, IL 62701');
  expect(await download(page, 'Plain UBL')).toMatchObject({
    name: 'Сч-1.xml',
    CustomizationID: 'urn:cen.eu:en16931:2017',
    'LegalMonetaryTotal/TaxInclusiveAmount': '1.00',
  });
  expect(await download(page, 'Peppol BIS 3')).toMatchObject({
    CustomizationID: expect.stringContaining('peppol'),
  });
  await askFor(page, 'XRechnung');
  await expectShown(page, 'XRechnung needs more details. Set the seller’s IBAN,');
  await expectAccessible(page);
});

it('says why a download failed: its currency, the network or an ended session', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const books = await openBooks(app.api, {
    country: 'KW',
    currency: 'KWD',
    funds: '100',
    campaign: { rate: '1.234', starts_on: '2020-01-01' },
  });
  await books.click({ occurred_at: '2020-01-15T12:00:00Z' });
  const [{ id }] = (await books.close('2020-01')).invoices;
  const page = await web.openAs(`/invoices/${id}`);
  const saved: string[] = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  const expectReason = (hasText: RegExp) => page.getByRole('alert').filter({ hasText }).waitFor();

  await askFor(page, 'Plain UBL');
  await expectReason(/No Plain UBL file was saved.*decimals/);
  await web.loseNextAnswer(page, '**/pdf', { read: true });
  await follow(page, 'PDF');
  await expectReason(/No file was saved.*cannot be reached/);
  // The session ends as the download starts, so that no other read notices it first.
  await page.route('**/pdf', async (route) => {
    await page.context().clearCookies();
    await route.fulfill({ response: await page.request.get(route.request().url()) });
  });
  await follow(page, 'PDF');
  await expectShown(page, 'Your session has ended. Sign in again');
  await fill(page, { Password: PASSWORD });
  await press(page, 'Sign in');
  await expectReason(/No file was saved.*Your session had ended/);
  expect(saved).toEqual([]);
});
