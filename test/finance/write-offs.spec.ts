import { useFinanceApp } from '@test/finance-app';

const { app, clock, invoiced } = useFinanceApp();

const pay = (books, amount, invoice_id?, fields = {}) =>
  app.api.pay(books.id, amount, { invoice_id, ...fields });
const writeOffsOf = async (id) => (await app.api.ok('GET', `/invoices/${id}/write-offs`)).data;
const lastPosting = async (books) => (await books.list('ledger')).at(-1);
const voidWriteOff = (id, writeOff, reason = 'Mistake') =>
  app.api.post(`/invoices/${id}/write-offs/${writeOff.id}/void`, { reason });
const NO_FUNDS = { balance: '0.00', available: '0.00' };

describe('a bad debt', () => {
  it('takes what is due to an account of its own, and ends the credit', async () => {
    const { books, id, number } = await invoiced();
    await pay(books, '20');
    const { version } = await books.account();
    expect(await books.writeOff(id)).toMatchObject({ status: 201, body: { amount: '100.00' } });
    expect(await books.invoice(id)).toMatchObject({
      status: 'uncollectible',
      amount_due: '0.00',
      written_off: '100.00',
    });
    expect(await books.account()).toMatchObject({
      ...NO_FUNDS,
      credit_limit: '0.00',
      version: version + 1,
    });
    expect(await books.click()).toMatchObject({ billed: '0.00' });
    expect(await lastPosting(books)).toMatchObject({
      kind: 'bad_debt',
      reference: number,
      entries: [
        { account: 'receivable', credit: '100.00' },
        { account: 'bad_debts', debit: '100.00' },
      ],
    });
    const listed = async (status) =>
      (await app.api.ok('GET', `/invoices?advertiser_id=${books.id}&status=${status}`)).data;
    expect([await listed('uncollectible'), await listed('paid')]).toMatchObject([[{ id }], []]);
  });

  it('is recovered by money for that invoice, and only the excess is funds', async () => {
    const { books, id } = await invoiced();
    await books.writeOff(id);
    await pay(books, '50', id);
    expect(await books.account()).toMatchObject(NO_FUNDS);
    expect(await lastPosting(books)).toMatchObject({ kind: 'recovery', amount: '-50.00' });
    expect(await books.invoice(id)).toMatchObject({
      status: 'uncollectible',
      written_off: '70.00',
    });
    await pay(books, '82', id);
    expect(await books.account()).toMatchObject({ balance: '12.00', credit_limit: '0.00' });
    expect(await books.invoice(id)).toMatchObject({ status: 'paid' });
    expect(await writeOffsOf(id)).toMatchObject([{ recovered: '120.00', remaining: '0.00' }]);
  });

  it('leaves a prepayment that names no invoice as funds', async () => {
    const { books, id } = await invoiced();
    await books.writeOff(id);
    await pay(books, '12');
    expect(await books.account()).toMatchObject({ available: '10.00' });
  });

  it('is written off again when the recovery is voided', async () => {
    const { books, id } = await invoiced();
    await books.writeOff(id);
    await books.void((await pay(books, '50', id)).id);
    expect(await books.account()).toMatchObject(NO_FUNDS);
    expect(await writeOffsOf(id)).toMatchObject([{ recovered: '0.00', remaining: '120.00' }]);
  });

  it('is not written off again beyond what a credit note has left', async () => {
    const { books, id } = await invoiced();
    await books.writeOff(id);
    const recovery = await pay(books, '120', id);
    await books.discount(id, '50');
    await books.void(recovery.id);
    expect(await books.account()).toMatchObject(NO_FUNDS);
    expect(await writeOffsOf(id)).toMatchObject([{ remaining: '60.00' }]);
  });

  it('is undone by a credit note or a reversal, so that only what was paid returns', async () => {
    const { books, id } = await invoiced();
    await pay(books, '30');
    await books.writeOff(id);
    await books.discount(id, '10');
    await books.reverse({ event_ids: ['b'] });
    expect(await books.account()).toMatchObject(NO_FUNDS);
    expect(await books.invoice(id)).toMatchObject({ credited: '60.00', written_off: '30.00' });
    await books.reverse({ event_ids: ['a'] });
    expect(await books.account()).toMatchObject({ balance: '30.00' });
    expect(await books.invoice(id)).toMatchObject({ status: 'cancelled', written_off: '0.00' });
  });

  it('can be partial, and a payment then settles the rest first', async () => {
    const { books, id } = await invoiced();
    await books.writeOff(id, { amount: '100' });
    expect(await books.invoice(id)).toMatchObject({ status: 'open', amount_due: '20.00' });
    await pay(books, '25', id);
    expect(await writeOffsOf(id)).toMatchObject([{ recovered: '5.00' }]);
    expect(await books.invoice(id)).toMatchObject({ status: 'uncollectible' });
  });

  it('leaves receivables from its day on, and a recovery is never dated before it', async () => {
    const { books, id } = await invoiced();
    clock.set('2026-12-20T12:00:00Z');
    await books.writeOff(id);
    const owed = async (to) =>
      (await app.api.ok('GET', `/reports/receivables?to=${to}`)).data.find(
        (row) => row.advertiser_id === books.id,
      )?.total;
    expect([await owed('2026-12-19'), await owed('2026-12-20')]).toEqual(['120.00', undefined]);
    await pay(books, '20', id, { received_on: '2026-12-15' });
    expect(await lastPosting(books)).toMatchObject({ kind: 'recovery', date: '2026-12-20' });
    expect([await owed('2026-12-19'), await owed('2026-12-20')]).toEqual(['100.00', undefined]);
  });
});

it('writes off a bank’s fee, which leaves the invoice paid and the credit as it was', async () => {
  const { books, id } = await invoiced();
  await pay(books, '105', id);
  await books.writeOff(id, { kind: 'bank_fee' });
  expect(await books.invoice(id)).toMatchObject({ status: 'paid', written_off: '15.00' });
  expect(await books.account()).toMatchObject({ balance: '0.00', credit_limit: '500.00' });
  expect((await lastPosting(books)).entries).toContainEqual({
    account: 'bank_fees',
    debit: '15.00',
    credit: '0.00',
  });
  await books.discount(id, '100');
  expect(await books.account()).toMatchObject({ balance: '105.00' });
});

it('does not take a wholly unpaid invoice for a bank’s fee', async () => {
  const { books, id } = await invoiced();
  for (const amount of [null, '120']) {
    const { status, body } = await books.writeOff(id, { kind: 'bank_fee', amount });
    expect([status, body.code]).toEqual([409, 'nothing_paid']);
  }
  expect(await books.invoice(id)).toMatchObject({ status: 'open', amount_due: '120.00' });
  expect((await books.writeOff(id, { kind: 'bank_fee', amount: '15' })).status).toBe(201);
  await app.api.pay(books.id, '105');
  expect(await books.invoice(id)).toMatchObject({ status: 'paid', written_off: '15.00' });
});

it('counts a reference once, however often and fast it is sent', async () => {
  const { books, id } = await invoiced();
  const send = (fields = {}) => books.writeOff(id, { reference: 'w', amount: '10', ...fields });
  const answers = await Promise.all([send(), send(), send()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  for (const other of [{ amount: '11' }, { kind: 'bank_fee' }, { reason: 'Other' }])
    expect((await send(other)).body).toMatchObject({ code: 'reference_conflict' });
  expect(await books.invoice(id)).toMatchObject({ amount_due: '110.00' });
});

it('never writes off more than is due, even when requests race', async () => {
  const { books, id } = await invoiced();
  expect((await books.writeOff(id, { amount: '120.01' })).body.code).toBe('exceeds_amount_due');
  const answers = await Promise.all([books.writeOff(id), books.writeOff(id)]);
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['nothing_due', undefined]);
  expect(await books.account()).toMatchObject(NO_FUNDS);
});

it.each([
  { amount: '0' },
  { amount: '-1' },
  { amount: '0.001' },
  { kind: 'gift' },
  { reason: ' ' },
])('refuses %j', async (fields) => {
  const { books, id } = await invoiced();
  expect((await books.writeOff(id, fields)).status).toBe(400);
  expect(await books.account()).toMatchObject({ credit_limit: '500.00', balance: '-120.00' });
});

it('voids a write-off once, and a later chargeback does not bring it back', async () => {
  const { books, id } = await invoiced();
  const writeOff = (await books.writeOff(id)).body;
  const recovery = await pay(books, '20', id);
  const first = await voidWriteOff(id, writeOff);
  expect(first.body).toMatchObject({ remaining: '0.00', voided_on: '2026-12-10' });
  expect((await voidWriteOff(id, writeOff)).body).toEqual(first.body);
  expect((await voidWriteOff(id, writeOff, 'Other')).body.code).toBe('already_voided');
  expect(await books.invoice(id)).toMatchObject({ status: 'open', amount_due: '100.00' });
  await books.void(recovery.id);
  expect(await books.invoice(id)).toMatchObject({ amount_due: '120.00' });
});
