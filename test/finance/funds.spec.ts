import { CommandBus } from '@nestjs/cqrs';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';
import { ExpirePromoCreditsJob } from '../../libs/billing/src/funds/presentation/expire-promo-credits.job';

const { app, clock, open } = useFinanceApp();

describe('promotional credit', () => {
  it('is spent before cash, earliest expiry first, and is not taxed', async () => {
    const books = await open({ funds: '12', account: { tax_rate: '20' } });
    for (const expires_on of [null, '2027-02-01', '2027-01-01'])
      await books.post('promo-credits', { amount: '5', expires_on });
    expect(await books.account()).toMatchObject({ promo_balance: '15.00', available: '25.00' });
    await books.click({ quantity: 7 });
    expect(await books.list('promo-credits')).toMatchObject(
      ['5.00', '3.00', '0.00'].map((remaining) => ({ remaining })),
    );
    expect(await books.click({ quantity: 20 })).toMatchObject({ billed: '18.00' });
    expect(await books.account()).toMatchObject({ balance: '2.00', uninvoiced: '10.00' });
  });

  it('lasts to the end of the advertiser’s day, and then leaves the books once', async () => {
    const books = await open({ time_zone: 'America/Los_Angeles' });
    const grant = { amount: '5', reference: 'welcome', expires_on: '2026-12-10' };
    await books.post('promo-credits', grant);
    clock.set('2026-12-11T07:59:59Z');
    expect(await books.click()).toMatchObject({ billed: '1.00' });
    clock.set('2026-12-11T08:00:00Z');
    expect(await books.click(NOVEMBER)).toMatchObject({ billed: '0.00', reason: 'out_of_funds' });
    const job = new ExpirePromoCreditsJob(app.nest.get(CommandBus));
    await Promise.all([job.run(), job.run()]);
    expect(await books.list('ledger')).toMatchObject(
      ['promo_credit', 'charge', 'promo_expiry'].map((kind) => ({ kind })),
    );
    expect((await books.post('promo-credits', grant)).status).toBe(200);
    expect((await books.post('promo-credits', { ...grant, reference: 'new' })).status).toBe(400);
  });
});

it('refunds unused cash, but no promotional credit, credit limit or tax set aside', async () => {
  const books = await open({ funds: '120', account: { tax_rate: '20', credit_limit: '500' } });
  await books.click({ quantity: 50 });
  await books.post('promo-credits', { amount: '30' });
  const refused = await books.post('refunds', { amount: '60.01' });
  expect(refused.body).toMatchObject({ status: 409, code: 'insufficient_funds' });
  const racing = await Promise.all([1, 2, 3].map(() => books.post('refunds', { amount: '60' })));
  expect(racing.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  expect(await books.account()).toMatchObject({ balance: '10.00', promo_balance: '30.00' });
});

it('voids a payment once, past the limit too, which stops campaigns and reopens invoices', async () => {
  const books = await open();
  const payment = await app.api.pay(books.id, '10');
  await books.click({ quantity: 4, ...NOVEMBER });
  await books.close('2026-11');
  await books.post('promo-credits', { amount: '5' });
  for (const answer of await Promise.all([books.void(payment.id), books.void(payment.id)]))
    expect(answer).toMatchObject({ status: 200, body: { voided_on: '2026-12-10' } });
  expect(await books.account()).toMatchObject({ balance: '-4.00', available: '0.00' });
  expect((await app.api.campaign(books.campaignId)).delivery.reason).toBe('out_of_funds');
  expect(await books.click()).toMatchObject({ billed: '0.00' });
  expect(await books.invoices()).toMatchObject([{ status: 'open', amount_due: '4.00' }]);
  expect((await (await open()).void(payment.id)).status).toBe(404);
});

describe('a fee', () => {
  const fee = { amount: '100', description: 'Newsletter' };

  it('needs cash for itself and its tax, uses no budget, and joins the month’s invoice', async () => {
    const campaign = { budget_total: '1', purchase_order: 'PO-7' };
    const books = await open({ funds: '120', account: { tax_rate: '20' }, campaign });
    await books.post('promo-credits', { amount: '50' });
    expect((await books.post('fees', { ...fee, amount: '100.01' })).status).toBe(409);
    await books.post('fees', { ...fee, campaign_id: books.campaignId });
    expect(await app.api.campaign(books.campaignId)).toMatchObject({ spend_total: '0.00' });
    expect((await app.api.delete(`/campaigns/${books.campaignId}`)).status).toBe(409);
    clock.set('2027-01-01T00:00:00Z');
    expect((await books.close('2026-12')).invoices).toMatchObject([
      { total: '120.00', lines: [{ description: 'Newsletter', purchase_order: 'PO-7' }] },
    ]);
  });

  it('can have an invoice of its own at once, and is then on no other', async () => {
    const books = await open({ funds: '100' });
    const body = { ...fee, reference: 'deal', invoice_now: true };
    const [first] = await Promise.all([books.post('fees', body), books.post('fees', body)]);
    clock.set('2027-01-01T00:00:00Z');
    await books.close('2026-12');
    expect(await books.invoices()).toMatchObject([
      { id: first.body.invoice_id, issued_on: '2026-12-10', total: '100.00', status: 'paid' },
    ]);
  });

  it('cannot name another advertiser’s campaign', async () => {
    const [books, other] = [await open({ funds: '100' }), await open()];
    expect((await books.post('fees', { ...fee, campaign_id: other.campaignId })).status).toBe(400);
  });
});

it.each([
  ['refunds', {}],
  ['promo-credits', {}],
  ['fees', { description: 'Newsletter' }],
])('repeating one of the %s does nothing, even once it could not be made', async (what, fields) => {
  const books = await open({ funds: '10' });
  const send = (amount: string) => books.post(what, { amount, reference: 'once', ...fields });
  const answers = await Promise.all([send('10'), send('10'), send('10')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect((await send('9')).body.code).toBe('reference_conflict');
  expect(await books.list(what)).toMatchObject([{ id: answers[0].body.id }]);
  expect(await books.list('ledger')).toHaveLength(2);
});
