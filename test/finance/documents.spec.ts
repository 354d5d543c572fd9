import { createLogger } from '@adtill/platform';
import { ApiClient, click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { startServer } from '@test/cli';
import { pagesOf, valuesOf } from '@test/documents';
import { INVOICEABLE } from '@test/finance';
import { beginGet, PATIENT, untilBlocked } from '@test/hang-up';
import { until, whileHolding } from '@test/waiting';

const NAME = 'Łódź 测试 Москва';
const clock = new FakeClock('2026-11-15T12:00:00Z');
const log: string[] = [];
const logger = createLogger('info', { write: (line) => void log.push(line) });
const app = useApp({ clock, logger, database: PATIENT });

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
    await app.api.ok('PATCH', `/advertisers/${id}/account`, INVOICEABLE);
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

it('has UBL for a currency of three decimals only where no amount uses the third', async () => {
  const values = valuesOf((await download(`/invoices/${dinars.id}/ubl`)).bytes);
  expect(values['LegalMonetaryTotal/TaxInclusiveAmount']).toBe('1935.00');
  const credit = { amount: '0.125', reference: 'D-2', reason: 'Goodwill' };
  const { id } = await app.api.ok('POST', `/invoices/${dinars.id}/credit-notes`, credit);
  expect((await download(`/credit-notes/${id}/pdf`)).status).toBe(200);
  const { status, body } = await app.api.get(`/credit-notes/${id}/ubl`);
  expect([status, body.code]).toEqual([409, 'currency_not_in_ubl']);
});

it('gives an advertiser-scoped caller its own documents and no others', async () => {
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

it('makes the same files from the build, and then stops', async () => {
  const server = await startServer(app.env);
  for (const path of [`/invoices/${yen.id}/pdf`, `/invoices/${yen.id}/ubl`]) {
    const { bytes } = await download(path, new ApiClient(server.url));
    expect(bytes).toEqual((await download(path)).bytes);
  }
  expect((await server.stop()).status).toBe(0);
});

describe('when one advertiser asks for many at once', () => {
  // A download reads its invoice only once it may start, so this lock shows which ones have
  // started.
  const whileNoneEnds = <T>(work: () => Promise<T>) =>
    whileHolding(app.pool, 'LOCK billing.invoices', work);
  const logged = (text: string) => log.filter((line) => line.includes(text)).length;

  it('refuses those past its queue, over all its keys, and lets the others go first', async () => {
    const keys = await Promise.all([1, 2].map(() => app.api.as('viewer', yen.advertiser_id)));
    const other = await app.api.as('viewer', dinars.advertiser_id);
    const answers: { status: number; body: any }[] = [];
    const { flood, bystander } = await whileNoneEnds(async () => {
      const flood = Array.from({ length: 105 }, (_, n) =>
        keys[n % 2].get(`/invoices/${yen.id}/ubl`).then((answer) => answers.push(answer)),
      );
      await until(() => answers.length === 4);
      await untilBlocked(app.pool, 1);
      const bystander = download(`/invoices/${dinars.id}/pdf`, other);
      await untilBlocked(app.pool, 2);
      return { flood, bystander };
    });
    expect((await bystander).status).toBe(200);
    await Promise.all(flood);
    expect(answers.map(({ status }) => status)).toEqual([
      ...Array(4).fill(503),
      ...Array(101).fill(200),
    ]);
    expect(answers[0].body).toMatchObject({
      code: 'busy',
      detail: expect.stringContaining('Too many of your documents'),
    });
  });

  it('frees the places of clients that hang up', async () => {
    const owner = await app.api.as('viewer', yen.advertiser_id);
    const path = `/invoices/${yen.id}/pdf`;
    log.length = 0;
    const { first, next } = await whileNoneEnds(async () => {
      const first = download(path, owner);
      await untilBlocked(app.pool, 1);
      const hangUps = Array.from({ length: 101 }, () => beginGet(app.url, path, owner.key!));
      await until(() => logged('"status":503') === 1);
      for (const hangUp of hangUps) hangUp();
      await until(() => logged('client hung up') === 100);
      return { first, next: download(path, owner) };
    });
    expect([(await first).status, (await next).status]).toEqual([200, 200]);
  });
});
