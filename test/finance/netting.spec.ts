import { randomUUID } from 'node:crypto';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, open, invoiced } = useFinanceApp();

const ON_CREDIT = { credit_limit: '500', tax_rate: '19' };
const row = (books, amount, fields = {}) => ({
  advertiser_id: books.id,
  amount,
  reference: 'payout-1',
  ...fields,
});
const batch = async (payments, options = {}) =>
  (await app.api.ok('POST', '/payments/batch', { payments, ...options })).results;
const outcomes = (results) => results.map(({ status, reason }) => reason ?? status);

describe('what is owed', () => {
  it('has the tax on what is not yet invoiced, and is what the invoice then asks', async () => {
    const books = await open({ account: ON_CREDIT, campaign: { rate: '10.059' } });
    await books.click(NOVEMBER);
    expect(await books.account()).toMatchObject({ owed: '11.96', owed_invoiced: '0.00' });
    expect((await books.close('2026-11')).invoices).toMatchObject([{ amount_due: '11.96' }]);
    expect(await books.account()).toMatchObject({ owed: '11.96', owed_invoiced: '11.96' });
  });

  it('is not owed again when its invoice is issued', async () => {
    const books = await open({ account: ON_CREDIT });
    await books.click({ quantity: 10, ...NOVEMBER });
    await batch([row(books, '11.90')]);
    expect((await books.close('2026-11')).invoices).toMatchObject([{ amount_due: '0.00' }]);
    await books.click();
    expect(await books.account()).toMatchObject({ owed: '1.19', owed_invoiced: '0.00' });
  });

  it('leaves out promotional credit, credit notes and write-offs', async () => {
    const { books, id } = await invoiced();
    await books.post('promo-credits', { amount: '5' });
    await books.click({ quantity: 6 });
    await books.discount(id, '50');
    expect(await books.account()).toMatchObject({ owed: '61.20', owed_invoiced: '60.00' });
    await books.writeOff(id);
    expect(await books.account()).toMatchObject({ owed: '1.20', owed_invoiced: '0.00' });
  });

  it('is nothing for a prepaid advertiser, even one that has spent everything', async () => {
    const books = await open({ funds: '10', account: { tax_rate: '19' } });
    expect(await books.account()).toMatchObject({ owed: '0.00', funds_level: 'ample' });
    await books.click({ quantity: 20 });
    expect(await books.account()).toMatchObject({ owed: '0.00', funds_level: 'spent' });
  });
});

it('lists every account in pages, but no deleted one', async () => {
  const yen = { currency: 'JPY', account: ON_CREDIT };
  const all = [await open({ ...yen, name: '山田' }), await open(yen), await open(yen)];
  await all[0].click({ quantity: 50 });
  const gone = await app.api.createAdvertiser({ currency: 'JPY' });
  await app.api.ok('DELETE', `/advertisers/${gone.id}`);
  const first = await app.api.ok('GET', '/accounts?currency=JPY&limit=2');
  const second = await app.api.ok('GET', `/accounts?currency=JPY&cursor=${first.next_cursor}`);
  expect([...first.data, ...second.data].map((each) => each.advertiser_id)).toEqual(
    all.map(({ id }) => id),
  );
  expect(first.data[0]).toMatchObject({ name: '山田', owed: '60' });
  expect(await all[0].account()).toMatchObject(first.data[0]);
  expect(second.next_cursor).toBeNull();
});

describe('a batch', () => {
  it('books to the clearing account, once, and a bad row fails no other', async () => {
    const [a, b] = [await invoiced(), await invoiced()];
    const payments = [
      row(a.books, '120', { currency: 'EUR' }),
      row({ id: randomUUID() }, '1'),
      null,
      row(b.books, '-1'),
      row(b.books, '1', { currency: 'USD' }),
      row(b.books, '1', { invoice_id: a.id }),
      row(b.books, '1', { channel: 'card' }),
      row(a.books, '119'),
      row(b.books, '20', { channel: 'bank' }),
    ];
    const bad = [
      'not_found',
      'invalid',
      'invalid',
      'currency_mismatch',
      'invalid',
      'invalid',
      'reference_conflict',
    ];
    const results = await batch(payments);
    expect(outcomes(results)).toEqual(['recorded', ...bad, 'recorded']);
    expect(results[0].payment).toMatchObject({
      channel: 'netting',
      invoices: [{ number: a.number }],
    });
    expect(results[3].detail).toMatch(/^amount /);
    expect(outcomes(await batch(payments))).toEqual(['duplicate', ...bad, 'duplicate']);
    expect((await a.books.list('ledger')).at(-1).entries).toContainEqual({
      account: 'netting_clearing',
      debit: '120.00',
      credit: '0.00',
    });
    expect(await b.books.account()).toMatchObject({ owed: '100.00' });
  });

  it('can reject what was paid meanwhile, also by another payout run', async () => {
    const { books } = await invoiced();
    const withhold = (reference) =>
      batch([row(books, '120', { reference })], { reject_overpayments: true });
    const race = async () =>
      outcomes((await Promise.all([withhold('a'), withhold('b')])).flat()).sort();
    expect(await race()).toEqual(['more_than_owed', 'recorded']);
    expect(await race()).toEqual(['duplicate', 'more_than_owed']);
    expect(outcomes(await batch([row(books, '5')]))).toEqual(['recorded']);
    expect(await books.account()).toMatchObject({ owed: '0.00', balance: '5.00' });
  });

  it('tells a run that starts again of a payout that is booked, or was voided', async () => {
    const { books } = await invoiced();
    const withhold = (amount) => batch([row(books, amount)], { reject_overpayments: true });
    const [{ payment }] = await withhold('100');
    expect(outcomes(await withhold('20'))).toEqual(['reference_conflict']);
    await app.api.ok('POST', `${books.path}/payments/${payment.id}/void`, { reason: 'Cancelled' });
    expect(await withhold('100')).toMatchObject([
      { status: 'duplicate', payment: { voided_on: expect.any(String) } },
    ]);
    expect(await books.account()).toMatchObject({ owed: '120.00' });
  });

  it('has from 1 to 1,000 payments', async () => {
    for (const length of [0, 1_001]) {
      const payments = Array.from({ length }, () => ({}));
      expect((await app.api.post('/payments/batch', { payments })).status).toBe(400);
    }
  });
});
