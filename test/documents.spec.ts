import { click, type ApiClient } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { pagesOf, valuesOf } from '@test/documents';

const NAME = 'Łódź 测试 Москва';
const clock = new FakeClock('2026-11-15T12:00:00Z');
const app = useApp({ clock });

let yen: { id: string; advertiser_id: string };
let dinars: typeof yen;
let note: { id: string };

async function download(path: string, { url, key }: ApiClient = app.api) {
  const headers = { authorization: `Bearer ${key}` };
  const response = await fetch(`${url}/api/v1${path}`, { headers });
  const bytes = Buffer.from(await response.arrayBuffer());
  return { status: response.status, headers: Object.fromEntries(response.headers), bytes };
}

beforeAll(async () => {
  await app.api.ok('PUT', '/seller', {
    legal_name: 'Nordlicht Media GmbH',
    country: 'DE',
    tax_id: 'DE123456789',
    address: { street: 'Hafenstraße 12', city: 'Hamburg', postal_code: '20359' },
    invoice_prefix: '../Сч/#',
  });
  const ids = [];
  for (const currency of ['JPY', 'KWD']) {
    const { id } = await app.api.createAdvertiser({ name: NAME, currency, funds: '5000' });
    const campaign = await app.api.createCampaign(id, { rate: '1935', budget_total: '5000' });
    await app.api.send(click(campaign.id));
    ids.push(id);
  }
  clock.set('2026-12-10T12:00:00Z');
  const invoices = [];
  for (const id of ids) {
    await app.api.ok('POST', '/invoice-runs', { month: '2026-11', advertiser_id: id });
    invoices.push(...(await app.api.ok('GET', `/invoices?advertiser_id=${id}`)).data);
  }
  [yen, dinars] = invoices;
  const credit = { amount: '35', reference: 'D-1', reason: 'Goodwill' };
  note = await app.api.ok('POST', `/invoices/${yen.id}/credit-notes`, credit);
});

it('has the name and 1935 yen in both files', async () => {
  const [page] = pagesOf((await download(`/invoices/${yen.id}/pdf`)).bytes);
  expect(page).toContain(NAME);
  expect(page).toContain('Total (JPY) 1935 Already paid -1935');
  expect(valuesOf((await download(`/invoices/${yen.id}/ubl`)).bytes)).toMatchObject({
    'AccountingCustomerParty/Party/PartyLegalEntity/RegistrationName': NAME,
    'LegalMonetaryTotal/TaxInclusiveAmount': '1935',
  });
});

it('serves a credit note below its own path only', async () => {
  const [page] = pagesOf((await download(`/credit-notes/${note.id}/pdf`)).bytes);
  expect(page).toContain('Total credited (JPY) 35');
  const values = valuesOf((await download(`/credit-notes/${note.id}/ubl`)).bytes);
  expect(values['BillingReference/InvoiceDocumentReference/ID']).toBe('../Сч/#1');
  expect((await download(`/invoices/${note.id}/pdf`)).status).toBe(404);
});

it.each([
  ['pdf', 'pdf'],
  ['ubl', 'xml'],
])('names the %s safely, whatever the number holds', async (format, extension) => {
  expect((await download(`/invoices/${yen.id}/${format}`)).headers).toMatchObject({
    'content-type': `application/${extension}`,
    'content-disposition': `attachment; filename="__--1.${extension}"; filename*=UTF-8''%D0%A1%D1%87--1.${extension}`,
  });
});

it('has a PDF but no UBL for a currency of three decimals', async () => {
  expect((await download(`/invoices/${dinars.id}/pdf`)).status).toBe(200);
  const { status, body } = await app.api.get(`/invoices/${dinars.id}/ubl`);
  expect([status, body.code]).toEqual([409, 'currency_not_in_ubl']);
});

it('gives a tied caller its own documents and no others', async () => {
  const owner = await app.api.as('viewer', yen.advertiser_id);
  const other = await app.api.as('viewer', dinars.advertiser_id);
  for (const document of [`/invoices/${yen.id}`, `/credit-notes/${note.id}`]) {
    for (const path of [`${document}/pdf`, `${document}/ubl`]) {
      expect((await download(path, owner)).status).toBe(200);
      expect((await download(path, other)).status).toBe(404);
    }
  }
});

it('gives the same bytes after time has passed and the buyer has changed', async () => {
  const both = () =>
    Promise.all(
      ['pdf', 'ubl'].map(async (it) => (await download(`/invoices/${yen.id}/${it}`)).bytes),
    );
  const before = await both();
  clock.set('2027-03-01T00:00:00Z');
  await app.api.ok('PATCH', `/advertisers/${yen.advertiser_id}/account`, { legal_name: 'Renamed' });
  expect(await both()).toEqual(before);
});
