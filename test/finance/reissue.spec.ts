import { trailOf } from '@test/activity';
import { useFinanceApp } from '@test/finance-app';

const { app, clock, open, invoiced } = useFinanceApp();

const ADDRESS = { street: 'Neue Straße 2', city: 'Köln', postal_code: '50667' };

it('cancels an invoice, and issues what stands of it with today’s details', async () => {
  const { books, id, number } = await invoiced();
  await books.discount(id, '10');
  await app.api.pay(books.id, '8', { invoice_id: id });
  const before = await books.invoice(id);
  const { balance } = await books.account();
  await books.change({ legal_name: 'Acme AG', address: ADDRESS });
  clock.set('2026-12-15T12:00:00Z');

  let answer;
  const trail = await trailOf(
    app,
    async () => (answer = await books.reissue(id, { purchase_order: 'PO-7' })),
  );
  expect(trail.map(({ action }) => action)).toEqual([
    'credit_note.issued',
    'invoice.issued',
    'invoice.reissued',
  ]);
  expect(answer).toMatchObject({
    status: 201,
    body: {
      replaces: id,
      month: '2026-11',
      issued_on: '2026-12-15',
      buyer: { legal_name: 'Acme AG', address: ADDRESS },
      lines: [
        { amount: '100.00', purchase_order: 'PO-7' },
        { amount: '-10.00', purchase_order: 'PO-7' },
      ],
      total: '108.00',
      amount_due: '100.00',
      status: 'open',
    },
  });
  expect(await books.invoice(id)).toEqual({
    ...before,
    status: 'cancelled',
    replaced_by: answer.body.id,
    amount_due: '0.00',
    credited: '120.00',
    payments: [],
  });
  expect((await books.notes()).at(-1)).toMatchObject({
    invoice_number: number,
    total: '108.00',
    buyer: before.buyer,
  });
  expect((await books.invoice(answer.body.id)).payments).toMatchObject([{ amount: '8.00' }]);
  expect(await books.account()).toMatchObject({ balance });
});

it('takes the treatment that now applies to its month, even if the funds do not cover it', async () => {
  const { books, id } = await invoiced({
    funds: '107',
    account: { credit_limit: '0', tax_rate: '7' },
  });
  await books.change({ tax_rate: '19' });
  await books.change({ tax_rate: '21', tax_rate_from: '2026-12' });
  expect((await books.reissue(id)).body).toMatchObject({ tax_rate: '19', amount_due: '12.00' });
  expect(await books.account()).toMatchObject({ balance: '-12.00' });
});

it('returns tax that was paid and is no longer owed', async () => {
  const { books, id } = await invoiced({ funds: '120', country: 'FR' });
  await books.change({ tax_rate: '0', tax_category: 'reverse_charge', tax_id: 'FR40303265045' });
  expect((await books.reissue(id)).body).toMatchObject({ total: '100.00', status: 'paid' });
  expect(await books.account()).toMatchObject({ balance: '20.00' });
});

it('sends later payments, reversals and reissues to the latest invoice', async () => {
  const { books, id } = await invoiced();
  const second = (await books.reissue(id)).body;
  await books.reverse({ event_ids: ['b'] });
  const third = (await books.reissue(second.id)).body;
  await app.api.pay(books.id, '12', { invoice_id: id });
  expect(await books.invoice(third.id)).toMatchObject({ total: '72.00', amount_due: '60.00' });
  await books.reverse({ event_ids: ['a'] });
  expect((await books.notes()).at(-1)).toMatchObject({ invoice_id: third.id, total: '72.00' });
  expect(await books.account()).toMatchObject({ balance: '12.00' });
  for (const refused of [books.discount(id, '1'), books.writeOff(id), books.reissue(id)])
    expect((await refused).body.code).toBe('invoice_replaced');
});

it('keeps its place among the invoices that money on account settles', async () => {
  const { books, id } = await invoiced({ funds: '120' });
  const fee = await books.post('fees', { amount: '50', description: 'Banner', invoice_now: true });
  expect((await books.reissue(id)).body.status).toBe('paid');
  expect((await books.reissue(fee.body.invoice_id)).body.amount_due).toBe('60.00');
});

it('keeps the unit that rounding wrote off, so that a prepaid advertiser does not owe', async () => {
  const books = await open({ funds: '0.03', account: { tax_rate: '50' } });
  for (const month of ['10', '11'])
    await books.click({ price: '0.01', occurred_at: `2026-${month}-10T12:00:00Z` });
  expect((await books.close('2026-11')).invoices).toMatchObject([
    { total: '0.02' },
    { total: '0.02' },
  ]);
  const { balance } = await books.account();
  for (const { id } of await books.invoices())
    expect((await books.reissue(id)).body.status).toBe('paid');
  expect(await books.account()).toMatchObject({ balance });
});

it('counts a reference once, and a preview not at all', async () => {
  const { books, id } = await invoiced();
  const send = (fields = {}) => books.reissue(id, { reference: 'r', ...fields });
  expect(await send({ dry_run: true })).toMatchObject({ status: 200, body: { total: '120.00' } });
  expect(await books.notes()).toEqual([]);
  const answers = await Promise.all([send(), send(), send()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  for (const other of [
    send({ reason: 'Other' }),
    send({ purchase_order: 'PO' }),
    books.discount(id, '100', 'r'),
  ])
    expect((await other).body.code).toBe('reference_conflict');
  expect(await books.invoices()).toHaveLength(2);
});

it('is refused while written off, once cancelled, or with details missing, and writes nothing', async () => {
  const [lost, credited, held] = [await invoiced(), await invoiced(), await invoiced()];
  await lost.books.writeOff(lost.id, { amount: '1', kind: 'bank_fee' });
  await credited.books.discount(credited.id, '100');
  await held.books.change({ address: null });
  const codes = [];
  for (const { books, id } of [lost, credited, held]) {
    const before = await books.list('ledger');
    codes.push((await books.reissue(id)).body.code);
    expect(await books.list('ledger')).toEqual(before);
  }
  expect(codes).toEqual(['written_off', 'invoice_cancelled', 'details_missing']);
});
