import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, clock, open, invoiced } = useFinanceApp();

const lock = (locked_through) => app.api.put('/books', { locked_through });
const report = async (name) => (await app.api.ok('GET', `/reports/${name}?to=2026-11-30`)).data;
const datesOf = async (books) =>
  (await books.list('ledger')).map(({ kind, date, deferred_from }) => [kind, date, deferred_from]);

beforeEach(() => lock(null));

it('moves whatever would count for a locked day to the first open one', async () => {
  clock.set('2026-11-20T12:00:00Z');
  const books = await open({ account: { credit_limit: '100', tax_rate: '20' } });
  await books.click({ id: 'a', ...NOVEMBER });
  const fee = (await books.post('fees', { amount: '5', description: 'Banner' })).body;
  await books.post('fees', { amount: '7', description: 'Newsletter', invoice_now: true });
  clock.set('2026-12-10T12:00:00Z');
  expect((await lock('2026-11-30')).body).toEqual({ locked_through: '2026-11-30' });
  const reports = () => Promise.all(['trial-balance', 'journal', 'receivables'].map(report));
  const before = await reports();

  expect(await app.api.pay(books.id, '3', { received_on: '2026-07-15' })).toMatchObject({
    received_on: '2026-07-15',
  });
  await books.click({ quantity: 2, ...NOVEMBER });
  await books.reverse({ event_ids: ['a'] });
  await app.api.ok('POST', `${books.path}/fees/${fee.id}/void`, { reason: 'Typo' });
  expect((await books.close('2026-11')).invoices).toMatchObject([{ subtotal: '2.00' }]);

  expect(await reports()).toEqual(before);
  expect((await datesOf(books)).slice(-5)).toEqual([
    ['payment', '2026-12-01', '2026-07-15'],
    ['charge', '2026-12-01', '2026-11-10'],
    ['reversal', '2026-12-01', '2026-11-10'],
    ['fee_void', '2026-12-01', '2026-11-20'],
    ['tax', '2026-12-10', null],
  ]);
});

it('holds for advertisers that are added while it is set, or later', async () => {
  const [first, , second] = await Promise.all([open(), lock('2026-11-30'), open()]);
  for (const books of [first, second, await open()]) {
    await app.api.pay(books.id, '1', { received_on: '2026-11-30' });
    expect(await datesOf(books)).toEqual([['payment', '2026-12-01', '2026-11-30']]);
  }
});

it('takes only a day that has ended in every time zone', async () => {
  clock.set('2026-12-10T11:59:59Z');
  expect((await lock('2026-12-09')).body.detail).toContain('2026-12-08 at the latest');
  clock.set('2026-12-10T12:00:00Z');
  expect((await lock('2026-12-09')).status).toBe(200);
  for (const wrong of ['2026-02-30', '30.11.2026', undefined])
    expect((await lock(wrong)).status).toBe(400);
  expect(await app.api.ok('GET', '/books')).toEqual({ locked_through: '2026-12-09' });
});

it('can be moved back', async () => {
  const { books } = await invoiced();
  await lock('2026-12-05');
  await lock('2026-10-31');
  await app.api.pay(books.id, '1', { received_on: '2026-11-30' });
  expect((await datesOf(books)).at(-1)).toEqual(['payment', '2026-11-30', null]);
});

it('changes nothing if an account stays busy', async () => {
  const books = await open();
  const holder = await app.pool.connect();
  await holder.query('BEGIN');
  await holder.query('SELECT FROM billing.accounts WHERE advertiser_id = $1 FOR UPDATE', [
    books.id,
  ]);
  const { status } = await lock('2026-11-30');
  await holder.query('ROLLBACK');
  holder.release();
  expect(status).toBe(503);
  expect(await app.api.ok('GET', '/books')).toEqual({ locked_through: null });
});
