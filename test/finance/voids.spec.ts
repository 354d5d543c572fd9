import { useFinanceApp } from '@test/finance-app';

const { app, clock, open } = useFinanceApp();

const voidOne = (books, what, { id }, reason = 'Typo') =>
  app.api.post(`${books.path}/${what}/${id}/void`, { reason });
const charge = async (books, fields) =>
  (await books.post('fees', { description: 'Banner', ...fields })).body;

describe('a fee', () => {
  it('of 15,000 typed for 1,500 is voided once, in its own month, and stays off the invoice', async () => {
    clock.set('2026-11-30T12:00:00Z');
    const books = await open({ funds: '24000', account: { tax_rate: '20' } });
    const wrong = await charge(books, { amount: '15000', campaign_id: books.campaignId });
    await charge(books, { amount: '1500' });
    clock.set('2026-12-02T12:00:00Z');
    const answers = await Promise.all([1, 2].map(() => voidOne(books, 'fees', wrong)));
    expect(answers).toMatchObject(
      Array(2).fill({ status: 200, body: { voided_on: '2026-12-02' } }),
    );
    expect((await voidOne(books, 'fees', wrong, 'Other')).body.code).toBe('already_voided');
    expect(await books.account()).toMatchObject({ balance: '22500.00', available: '18500.00' });
    expect((await books.list('ledger')).at(-1)).toMatchObject({
      kind: 'fee_void',
      date: '2026-11-30',
    });
    expect((await books.close('2026-11')).invoices).toMatchObject([
      { lines: [{ amount: '1500.00' }] },
    ]);
    expect((await voidOne(books, 'fees', wrong)).status).toBe(200);
  });

  it('that was voided is not charged again by a late retry', async () => {
    const books = await open({ funds: '10' });
    const fee = { amount: '5', reference: 'f' };
    await voidOne(books, 'fees', await charge(books, fee));
    expect(await charge(books, fee)).toMatchObject({ void_reason: 'Typo' });
    expect(await books.account()).toMatchObject({ balance: '10.00' });
  });

  it('cannot be voided once it is invoiced', async () => {
    clock.set('2026-11-30T12:00:00Z');
    const books = await open({ funds: '100', account: { tax_rate: '20' } });
    const fees = [
      await charge(books, { amount: '5' }),
      await charge(books, { amount: '5', invoice_now: true }),
    ];
    expect((await voidOne(books, 'fees', fees[1])).body.code).toBe('already_invoiced');
    clock.set('2026-12-02T12:00:00Z');
    await books.close('2026-11');
    expect((await voidOne(books, 'fees', fees[0])).body.code).toBe('already_invoiced');
  });
});

describe('a promotional credit', () => {
  it('loses what is left, while what it paid for stays paid', async () => {
    const books = await open();
    const credit = (await books.post('promo-credits', { amount: '500' })).body;
    await books.post('promo-credits', { amount: '1' });
    await books.click({ quantity: 30 });
    const first = await voidOne(books, 'promo-credits', credit);
    expect(first.body).toMatchObject({ amount: '500.00', remaining: '0.00', voided: '470.00' });
    expect((await voidOne(books, 'promo-credits', credit)).body).toEqual(first.body);
    expect(await books.account()).toMatchObject({ balance: '0.00', promo_balance: '1.00' });
  });

  it('that is spent or has expired cannot be voided', async () => {
    const books = await open();
    const spent = (await books.post('promo-credits', { amount: '1' })).body;
    await books.click();
    const expired = (await books.post('promo-credits', { amount: '1', expires_on: '2026-12-10' }))
      .body;
    clock.set('2026-12-11T12:00:00Z');
    for (const credit of [spent, expired])
      expect((await voidOne(books, 'promo-credits', credit)).body.code).toBe('nothing_left');
  });
});

it('finds nothing to void under another advertiser or another kind', async () => {
  const [books, other] = [await open({ funds: '10' }), await open()];
  const fee = await charge(books, { amount: '5' });
  expect((await voidOne(other, 'fees', fee)).status).toBe(404);
  expect((await voidOne(books, 'promo-credits', fee)).status).toBe(404);
});
