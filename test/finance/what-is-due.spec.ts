import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, clock, open, invoiced } = useFinanceApp();

it('names invoices on the statement, and says what none had yet', async () => {
  const { books, id, number } = await invoiced();
  await books.click({ quantity: 7, price: '0.333' });
  const rows = async (query: string) =>
    (await app.api.ok('GET', `${books.path}/statement?${query}`)).data;

  expect(await rows('from=2026-12-01&invoices=true')).toMatchObject([
    { kind: 'opening_balance', balance: '-100.00', uninvoiced: '100.00' },
    { kind: 'tax', reference: number, uninvoiced: null, invoice_id: null },
    { kind: 'charge' },
    { kind: 'invoice', reference: number, invoice_id: id, invoice_total: '120.00', amount: '0.00' },
    { kind: 'closing_balance', balance: '-122.331', uninvoiced: '2.331' },
  ]);
  expect((await rows('to=2026-11-30&invoices=true')).map((row) => row.uninvoiced)).toEqual([
    '0.00',
    null,
    '100.00',
  ]);
  expect((await rows('')).map(({ kind }) => kind)).not.toContain('invoice');
});

it('lists open and overdue invoices together as unpaid', async () => {
  const { books, id } = await invoiced();
  await books.click();
  clock.set('2027-02-10T12:00:00Z');
  const [later] = (await books.close('2026-12')).invoices;
  const ids = async (status: string) =>
    (await app.api.ok('GET', `/invoices?advertiser_id=${books.id}&status=${status}`)).data.map(
      (each) => each.id,
    );
  expect([await ids('overdue'), await ids('open'), await ids('unpaid')]).toEqual([
    [id],
    [later.id],
    [id, later.id],
  ]);
  await app.api.pay(books.id, '120');
  expect(await ids('unpaid')).toEqual([later.id]);
});

it('gives the tax that is set aside, and the address as its country writes it', async () => {
  const books = await open({ funds: '119', account: { tax_rate: '19' } });
  await books.click({ quantity: 100 });
  expect(await books.account()).toMatchObject({
    available: '0.00',
    balance: '19.00',
    tax_set_aside: '19.00',
    address_lines: ['Marktplatz 2', '50667 Köln', 'Germany'],
  });
});

it('says who paid for an event, through reversals and reissues', async () => {
  const books = await open({ account: { credit_limit: '500' } });
  const event = (id: string) => app.api.ok('GET', `${books.path}/events/${id}`);
  await books.post('promo-credits', { amount: '4', reason: 'Welcome' });
  for (const id of ['mixed', 'early', 'late', 'kept'])
    await books.click({ id, quantity: 10, ...NOVEMBER });
  await books.click({ id: 'free', kind: 'impression', ...NOVEMBER });
  expect(await event('mixed')).toMatchObject({
    promo: '4.00',
    cash: '6.00',
    invoice: null,
    credit_note: null,
  });

  await books.reverse({ event_ids: ['early'] });
  const [first] = (await books.close('2026-11')).invoices;
  await books.reverse({ event_ids: ['late'] });
  const [note] = await books.notes();
  const second = (await books.reissue(first.id)).body;
  const cited = ({ id, number }) => ({ id, number });
  expect(await Promise.all(['free', 'early', 'late', 'kept'].map(event))).toMatchObject([
    { invoice: null, credit_note: null },
    { invoice: null, credit_note: null },
    { invoice: cited(first), credit_note: cited(note) },
    { invoice: cited(second), credit_note: null },
  ]);
});

it('does not say that funds were used up where there never were any', async () => {
  const books = await open();
  await books.click({ id: 'a' });
  expect((await app.api.ok('GET', `${books.path}/events/a`)).explanation).toMatch(
    /funds did not cover it\.$/,
  );
});
