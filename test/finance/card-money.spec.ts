import { randomUUID } from 'node:crypto';
import { BillingPort } from '@adtill/billing';
import { trailOf } from '@test/activity';
import { WITHOUT_PAYMENTS } from '@test/finance';
import { useFinanceApp } from '@test/finance-app';

const { app, open, invoiced } = useFinanceApp(WITHOUT_PAYMENTS);

const billing = () => app.nest.get(BillingPort);
const payment = (books, fields = {}): any => ({
  advertiserId: books.id,
  channel: 'card',
  amount: '120',
  currency: 'EUR',
  reference: 'pi_1',
  receivedOn: null,
  invoiceId: null,
  method: 'Visa 4242',
  ...fields,
});
const pay = async (books, fields = {}): Promise<any> =>
  (await billing().bookPayments([payment(books, fields)]))[0];
const adjust = async (books, kind, amount, fields = {}): Promise<any> => {
  const reference = kind.startsWith('dispute') ? 'dp_1' : 're_1';
  const given = { advertiserId: books.id, kind, amount, reference, paymentReference: 'pi_1' };
  const unset = { currency: 'EUR', date: null, reason: null };
  return (await billing().bookCardAdjustments([{ ...given, ...unset, ...fields }]))[0];
};
const dueOn = async (books, id) => (await books.invoice(id)).amount_due;

describe('booking payments', () => {
  it.each([
    ['bank', 'bank'],
    ['card', 'card_clearing'],
    ['netting', 'netting_clearing'],
  ])('posts money by %s to %s', async (channel, account) => {
    const books = await open();
    expect(await trailOf(app, () => pay(books, { channel }))).toMatchObject([
      { action: 'payment.received', after: { channel } },
    ]);
    expect(await books.list('payments')).toMatchObject([{ channel, method: 'Visa 4242' }]);
    expect((await books.list('ledger'))[0].entries).toMatchObject([
      { account: 'receivable', credit: '120.00' },
      { account, debit: '120.00' },
    ]);
    for (const report of ['journal', 'trial-balance'])
      expect(await app.api.ok('GET', `/reports/${report}?format=csv`)).toContain(`EUR,${account},`);
  });

  it('gives each its result in the order asked, and a refusal fails no other', async () => {
    const [first, second] = [await open(), await open()];
    const results = await billing().bookPayments([
      payment(second),
      payment(first, { currency: 'USD' }),
      payment({ id: randomUUID() }),
      payment(first, { amount: '0.001' }),
      payment(first, { currency: 'eur' }),
      payment(second, { receivedOn: '2026-12-01' }),
      payment(second, { amount: '121' }),
      payment(second, { channel: 'bank' }),
    ]);
    expect(results.map((result: any) => result.code ?? result.status)).toEqual([
      'booked',
      'currency_mismatch',
      'not_found',
      'invalid',
      'booked',
      'repeat',
      'reference_conflict',
      'reference_conflict',
    ]);
    for (const books of [first, second]) expect((await books.account()).balance).toBe('120.00');
  });

  it('books notices that arrive together once', async () => {
    const books = await open();
    const results = await Promise.all([pay(books), pay(books), pay(books)]);
    expect(results.map(({ status }) => status).sort()).toEqual(['booked', 'repeat', 'repeat']);
  });

  it.each([
    ['paid', (books, id) => app.api.pay(books.id, '120', { invoice_id: id }), '120.00'],
    ['cancelled', (books, id) => books.discount(id, '100'), '120.00'],
    ['reissued', (books, id) => books.reissue(id), '0.00'],
    ['written off', (books, id) => books.writeOff(id), '0.00'],
  ])('books money for an invoice that was %s meanwhile', async (_, change, balance) => {
    const { books, id } = await invoiced();
    await change(books, id);
    expect(await pay(books, { invoiceId: id })).toMatchObject({ status: 'booked' });
    expect(await books.account()).toMatchObject({ balance });
    for (const invoice of await books.invoices()) expect(invoice.amount_due).toBe('0.00');
  });

  it('never pays another advertiser’s invoice', async () => {
    const [other, books] = [await invoiced(), await open()];
    await pay(books, { invoiceId: other.id });
    expect(await books.list('payments')).toMatchObject([{ invoice_id: null }]);
    expect(await dueOn(other.books, other.id)).toBe('120.00');
  });

  it('books money of a locked day on the first open one', async () => {
    const books = await open();
    await app.api.ok('PUT', '/books', { locked_through: '2026-11-30' });
    await pay(books, { receivedOn: '2026-11-20' });
    await adjust(books, 'dispute', '120', { date: '2026-11-01' });
    await app.api.ok('PUT', '/books', { locked_through: null });
    expect(await books.list('ledger')).toMatchObject(
      Array(2).fill({ date: '2026-12-01', deferred_from: '2026-11-20' }),
    );
  });
});

describe('refunds and disputes', () => {
  it('take spent money back, once, and the advertiser owes', async () => {
    const books = await open();
    await pay(books);
    await books.click({ quantity: 100 });
    expect(await adjust(books, 'card_refund', '50')).toMatchObject({ status: 'booked' });
    expect(await adjust(books, 'card_refund', '50')).toMatchObject({ status: 'repeat' });
    expect(await books.account()).toMatchObject({ balance: '-30.00', available: '0.00' });
    await adjust(books, 'card_refund_failed', '50');
    expect(await books.account()).toMatchObject({ available: '20.00' });
    expect(
      (await app.api.ok('GET', `${books.path}/statement`)).data.map(({ kind }) => kind),
    ).toEqual(expect.arrayContaining(['card_refund', 'card_refund_failed']));
  });

  it.each([true, false])('reopen the invoice that was paid (by name: %s)', async (isNamed) => {
    const { books, id } = await invoiced();
    const paid = await pay(books, { invoiceId: isNamed ? id : null });
    await adjust(books, 'card_refund', '20');
    await adjust(books, 'dispute', '70');
    expect(await books.invoice(id)).toMatchObject({
      status: 'open',
      amount_due: '90.00',
      payments: [{ amount: '30.00' }],
    });
    expect(await books.list('payments')).toMatchObject([{ refunded: '20.00', disputed: '70.00' }]);
    expect(await trailOf(app, () => adjust(books, 'dispute_won', '70'))).toMatchObject([
      { action: 'payment.dispute_won', subject_id: paid.id },
    ]);
    expect(await dueOn(books, id)).toBe('20.00');
  });

  it('may take more than was paid, but no invoice is due for more than its total', async () => {
    const { books, id } = await invoiced();
    await pay(books, { invoiceId: id });
    await adjust(books, 'card_refund', '20');
    await adjust(books, 'dispute', '120');
    expect(await dueOn(books, id)).toBe('120.00');
    expect(await app.verify()).toEqual([]);
    await app.api.pay(books.id, '50');
    expect(await books.invoice(id)).toMatchObject({
      amount_due: '90.00',
      payments: [{ amount: '30.00' }],
    });
  });

  it('restore only what was taken', async () => {
    const books = await open();
    expect(await adjust(books, 'dispute', '50')).toMatchObject({ code: 'unknown_payment' });
    await pay(books);
    expect(await adjust(books, 'dispute_won', '50')).toMatchObject({ code: 'nothing_to_restore' });
    await adjust(books, 'dispute', '50');
    expect(await adjust(books, 'dispute_won', '60')).toMatchObject({ status: 'booked' });
    expect(await adjust(books, 'dispute_won', '60')).toMatchObject({ status: 'repeat' });
    expect(await adjust(books, 'dispute', '50')).toMatchObject({ status: 'repeat' });
    expect(await books.account()).toMatchObject({ balance: '120.00' });
  });

  it('write off again what their payment recovered, and a win recovers it', async () => {
    const { books, id } = await invoiced();
    await books.writeOff(id);
    await pay(books, { invoiceId: id });
    await adjust(books, 'dispute', '50');
    expect(await books.invoice(id)).toMatchObject({ amount_due: '0.00', written_off: '50.00' });
    await adjust(books, 'dispute_won', '50');
    expect(await books.invoice(id)).toMatchObject({ status: 'paid', written_off: '0.00' });
    expect(await books.account()).toMatchObject({ balance: '0.00' });
  });
});

describe('by hand', () => {
  it('card money is neither recorded nor voided', async () => {
    const books = await open();
    const { id } = await pay(books);
    expect((await books.void(id)).body).toMatchObject({ status: 409, code: 'card_payment' });
    for (const what of ['payments', 'refunds'])
      expect((await books.post(what, { amount: '1', channel: 'card' })).status).toBe(400);
  });

  it('a card payer is refunded only by a channel that finance names', async () => {
    const books = await open();
    await pay(books);
    expect((await books.post('refunds', { amount: '1' })).body.code).toBe('card_payment');
    expect((await books.post('refunds', { amount: '1', channel: 'bank' })).status).toBe(201);
  });

  it('a void goes back to its payment’s account', async () => {
    const books = await open();
    await books.void((await app.api.pay(books.id, '5', { channel: 'netting' })).id);
    expect((await books.list('ledger')).at(-1).entries).toMatchObject([
      { account: 'receivable' },
      { account: 'netting_clearing', credit: '5.00' },
    ]);
  });
});

describe('reading', () => {
  it('gives accounts and invoices, and leaves out the unknown', async () => {
    const { books, id, number } = await invoiced();
    const { balance, available } = await books.account();
    expect(await billing().getAccounts([books.id, randomUUID()] as any)).toMatchObject([
      { currency: 'EUR', balance, available, isSuspended: false },
    ]);
    expect(await billing().getInvoicesDue([id, randomUUID()] as any)).toMatchObject([
      { number, amountDue: '120.00', status: 'open' },
    ]);
  });

  it('matches words to invoices and advertisers, however they were typed', async () => {
    const { books, id, number } = await invoiced();
    const reference = (await books.account()).payment_reference;
    const typed = [number.replace('-', ' ').toLowerCase(), reference.replace('RF', 'rf ')];
    const others = ['rent', `${number}99`, `${reference}1`, '', '-', '%', 'a\0'];
    expect(await billing().matchWords([...typed, ...others])).toMatchObject([
      { word: typed[0], advertiserId: books.id, invoice: { invoiceId: id } },
      { word: typed[1], advertiserId: books.id, currency: 'EUR', invoice: null },
    ]);
  });

  it('lists the payments of a range of days, in pages', async () => {
    const books = await open();
    const on = (received_on, fields = {}) => app.api.pay(books.id, '5', { received_on, ...fields });
    await on('2026-02-28');
    await books.void((await on('2026-03-01')).id);
    await on('2026-03-02', { channel: 'netting' });
    await on('2026-03-02');
    const filter = { from: '2026-03-01', to: '2026-03-02', channel: 'bank' } as const;
    const first = await billing().listPayments({ ...filter, after: null, limit: 1 });
    const rest = await billing().listPayments({ ...filter, after: first[0].id, limit: 9 });
    expect([first, rest]).toMatchObject([
      [{ receivedOn: '2026-03-01', amount: '5.00', currency: 'EUR', isVoided: true }],
      [{ receivedOn: '2026-03-02', isVoided: false }],
    ]);
  });
});
