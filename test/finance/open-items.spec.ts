import { randomUUID } from 'node:crypto';
import { pagesOf } from '@test/documents';
import { SELLER } from '@test/finance';
import { useFinanceApp } from '@test/finance-app';

const { app, clock, open } = useFinanceApp();

/** Four invoices of 119.00: paid, partly paid and overdue, written off, and not yet due. */
async function openDebtor() {
  const account = { credit_limit: '1000', tax_rate: '19', payment_terms_days: 14 };
  const books = await open({ name: '山田 & Söhne', time_zone: 'Asia/Tokyo', account });
  const invoiceOn = async (day: string) => {
    clock.set(`${day}T00:00:00Z`);
    const fee = { amount: '100', description: 'Newsletter', invoice_now: true };
    return (await books.post('fees', fee)).body.invoice_id;
  };
  const ids = [];
  for (const day of ['2026-12-10', '2026-12-11', '2026-12-12', '2026-12-14'])
    ids.push(await invoiceOn(day));
  await app.api.pay(books.id, '138');
  await books.discount(ids[1], '10');
  await app.api.ok('POST', `/invoices/${ids[2]}/write-offs`, {
    reference: 'w',
    reason: 'Disputed',
    kind: 'bad_debt',
  });
  // It is 28 December in Tokyo.
  clock.set('2026-12-27T15:00:00Z');
  const [, overdue, , due] = await books.invoices();
  return { ...books, overdue, due, url: `${books.path}/open-items` };
}

async function pdfOf(path: string) {
  const headers = { authorization: `Bearer ${app.api.key}` };
  const response = await fetch(`${app.url}/api/v1${path}?format=pdf`, { headers });
  expect(response.headers.get('content-type')).toBe('application/pdf');
  return pagesOf(Buffer.from(await response.arrayBuffer()));
}

it('lists what is unpaid, with the same total as the receivables', async () => {
  const { id, url, overdue, due } = await openDebtor();
  expect(await app.api.ok('GET', url)).toMatchObject({
    as_of: '2026-12-28',
    currency: 'EUR',
    total_due: '207.10',
    total_overdue: '88.10',
    data: [
      {
        id: overdue.id,
        number: overdue.number,
        days_overdue: 3,
        total: '119.00',
        amount_due: '88.10',
      },
      { id: due.id, due_on: '2026-12-28', days_overdue: 0, amount_due: '119.00' },
    ],
  });
  const { data } = await app.api.ok('GET', '/reports/receivables');
  expect(data).toContainEqual(expect.objectContaining({ advertiser_id: id, total: '207.10' }));
  expect((await app.api.ok('GET', `${url}?format=csv`)).split('\r\n')).toEqual([
    'number,month,issued_on,due_on,days_overdue,currency,total,amount_due,id',
    `${overdue.number},2026-12,2026-12-11,2026-12-25,3,EUR,119.00,88.10,${overdue.id}`,
    `${due.number},2026-12,2026-12-14,2026-12-28,0,EUR,119.00,119.00,${due.id}`,
    '',
  ]);
});

it('makes a PDF with today’s name and way to pay', async () => {
  const books = await openDebtor();
  await books.change({ legal_name: '山田 KG' });
  await app.api.ok('PUT', '/seller', { ...SELLER, iban: 'DE89370400440532013000' });
  const [page] = await pdfOf(books.url);
  for (const text of [
    'Open items As of 28 December 2026',
    '山田 KG',
    `${books.overdue.number} 11 December 2026 25 December 2026 3 days overdue 119.00 88.10`,
    'Total due (EUR) 207.10',
    'IBAN: DE89 3704',
  ])
    expect(page).toContain(text);
});

it('says when nothing is due', async () => {
  const url = `${(await open()).path}/open-items`;
  expect(await app.api.ok('GET', url)).toMatchObject({ total_due: '0.00', data: [] });
  expect((await pdfOf(url))[0]).toContain('Nothing is due.');
});

it('shows an advertiser its own alone, in every format', async () => {
  const [own, other] = [await open(), await open()];
  const viewer = await app.api.as('viewer', own.id);
  expect((await viewer.get(`${own.path}/open-items`)).status).toBe(200);
  for (const format of ['json', 'csv', 'pdf']) {
    expect((await viewer.get(`${other.path}/open-items?format=${format}`)).status).toBe(404);
    expect(
      (await app.api.get(`/advertisers/${randomUUID()}/open-items?format=${format}`)).status,
    ).toBe(404);
  }
});
