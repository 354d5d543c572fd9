import { expectBooksToAgree } from '@test/books';
import { withOpening } from '@test/opening';
import { randomUUID } from 'node:crypto';
import { DAY_MS, MINUTE_MS, useCards } from '@test/cards';
import { SELLER } from '@test/finance';
import { CARDS } from '@test/stripe';
import { POSTINGS } from '@test/stored';

const { app, stripe, clock, deliver, later, newPayer } = useCards();
beforeAll(() => app.api.ok('PUT', '/seller', SELLER));
afterEach(() => expectBooksToAgree(app));

async function invoiced(amount: string, fields = {}) {
  const payer = await newPayer({ account: { credit_limit: '500' }, ...fields });
  const { body } = await payer.post('fees', {
    amount,
    description: 'Newsletter',
    invoice_now: true,
  });
  return { payer, invoice_id: body.invoice_id };
}

it('books a top-up to the clearing account once it is paid, and the campaign runs', async () => {
  const payer = await newPayer();
  const answer = await payer.manager.post(`${payer.path}/checkouts`, { amount: '50' });
  expect(answer).toMatchObject({ status: 201, body: { status: 'pending', amount: '50.00' } });
  await later();
  expect((await app.api.campaign(payer.campaignId)).delivery.reason).toBe('out_of_funds');

  const { intent } = stripe.pay(answer.body.url);
  expect(await deliver()).toEqual([200, 200]);
  expect((await app.api.campaign(payer.campaignId)).delivery.eligible).toBe(true);
  expect(await payer.list('payments')).toMatchObject([
    { amount: '50.00', channel: 'card', reference: intent.id, method: 'Visa 4242' },
  ]);
  expect(await payer.cardPayments()).toMatchObject([
    {
      id: answer.body.id,
      status: 'paid',
      url: null,
      entries: [{ kind: 'payment', state: 'booked' }],
    },
  ]);
  expect(
    await app.sql(
      `SELECT bank::int, card_clearing::int, actor FROM ${POSTINGS} WHERE advertiser_id = $1`,
      [payer.id],
    ),
  ).toEqual([{ bank: 0, card_clearing: 50, actor: 'stripe' }]);
  expect((await payer.card()).saved).toBeNull();
});

it('books nothing for a declined card, and then what a second card pays', async () => {
  const payer = await newPayer();
  const { url } = await payer.checkOut({ amount: '20' });
  stripe.pay(url, { number: CARDS.declined });
  await deliver();
  expect(await payer.cardPayments()).toMatchObject([{ status: 'pending', url }]);
  stripe.pay(url, { number: CARDS.mastercard });
  await deliver();
  expect(await payer.list('payments')).toMatchObject([
    { amount: '20.00', method: 'Mastercard 4444' },
  ]);
});

it.each([
  [CARDS.good, 'paid', '20.00'],
  [CARDS.declined, 'failed', '0.00'],
])(
  'waits for the money of a checkout that is complete but unpaid (%s)',
  async (number, status, balance) => {
    const payer = await newPayer();
    const { settle } = stripe.pay((await payer.checkOut({ amount: '20' })).url, {
      number,
      isDelayed: true,
    });
    await deliver();
    await later();
    expect([await payer.balance(), (await payer.cardPayments())[0].status]).toEqual([
      '0.00',
      'pending',
    ]);
    settle();
    await deliver();
    expect([await payer.balance(), (await payer.cardPayments())[0].status]).toEqual([
      balance,
      status,
    ]);
  },
);

it('books the amount that Stripe says, not the one that was asked for', async () => {
  const payer = await newPayer();
  await payer.pay({ amount: '50' }, { amount: 4_321 });
  expect(await payer.balance()).toBe('43.21');
});

it('stops asking about a checkout once it has expired', async () => {
  const payer = await newPayer();
  await payer.checkOut({ amount: '20' });
  await later(DAY_MS);
  expect(await payer.cardPayments()).toMatchObject([{ status: 'expired', url: null }]);
  await later(10 * MINUTE_MS);
  await later(10 * MINUTE_MS);
  const before = stripe.requests.length;
  await later(DAY_MS);
  expect(stripe.requests.slice(before).map(({ route }) => route)).toEqual(['GET /v1/events']);
});

describe('an invoice', () => {
  it('is paid with what is still due on it, on one page for all who ask', async () => {
    const { payer, invoice_id } = await invoiced('100');
    await app.api.pay(payer.id, '30', { invoice_id });
    const first = await payer.checkOut({ invoice_id });
    const second = await app.api.post(`${payer.path}/checkouts`, { invoice_id });
    expect(second).toMatchObject({
      status: 200,
      body: { id: first.id, url: first.url, amount: '70.00' },
    });
    stripe.pay(first.url);
    await deliver();
    expect(await payer.invoice(invoice_id)).toMatchObject({ status: 'paid' });
    expect(
      (await payer.manager.post(`${payer.path}/checkouts`, { invoice_id })).body,
    ).toMatchObject({
      status: 409,
      code: 'nothing_due',
    });
  });

  it('that was paid meanwhile leaves the money on the account', async () => {
    const { payer, invoice_id } = await invoiced('100');
    const { url } = await payer.checkOut({ invoice_id });
    await app.api.pay(payer.id, '100', { invoice_id });
    stripe.pay(url);
    await deliver();
    expect(await payer.balance()).toBe('100.00');
  });

  it('that was reissued meanwhile has its replacement paid', async () => {
    const { payer, invoice_id } = await invoiced('100');
    const { url } = await payer.checkOut({ invoice_id });
    const replacement = (await payer.reissue(invoice_id)).body;
    const refusal = await payer.manager.post(`${payer.path}/checkouts`, { invoice_id });
    expect(refusal.body).toMatchObject({
      code: 'nothing_due',
      detail: expect.stringContaining(replacement.id),
    });
    stripe.pay(url);
    await deliver();
    expect(await payer.invoice(replacement.id)).toMatchObject({ status: 'paid' });
  });

  it('under Stripe’s minimum is paid with the minimum', async () => {
    const { payer, invoice_id } = await invoiced('0.12');
    await payer.pay({ invoice_id });
    expect([await payer.balance(), (await payer.invoice(invoice_id)).status]).toEqual([
      '0.38',
      'paid',
    ]);
  });

  it('of another advertiser is refused', async () => {
    const [{ invoice_id }, other] = [await invoiced('100'), await newPayer()];
    const { body } = await other.manager.post(`${other.path}/checkouts`, { invoice_id });
    expect(body).toMatchObject({ status: 400, errors: [{ pointer: '/invoice_id' }] });
  });
});

it.each([
  ['USD', '12.34', 1_234],
  ['JPY', '500', 500],
  ['ISK', '500', 50_000],
  ['HUF', '175.50', 17_550],
  ['KWD', '5.120', 5_120],
  ['MGA', '5000.00', 5_000],
])('sends %s %s to Stripe as %i, and books it back', async (currency, amount, units) => {
  const payer = await newPayer({ currency });
  const { intent } = await payer.pay({ amount });
  expect(intent).toMatchObject({ amount: units, currency: currency.toLowerCase() });
  expect(await payer.balance()).toBe(amount);
});

it.each([
  ['EUR', {}, 400, 'amount or invoice_id is required'],
  ['EUR', { amount: '5', invoice_id: randomUUID() }, 400, 'not both'],
  ['EUR', { amount: '0.49' }, 400, 'at least 0.50 EUR'],
  ['EUR', { amount: '1.005' }, 400, 'at most 2 decimals'],
  [
    'EUR',
    { amount: '1000000' },
    409,
    'Stripe will not take this payment: The amount must be no more',
  ],
  ['EUR', { amount: '999999999999999999' }, 400, 'must be less than'],
  ['EUR', { amount: '5', return_url: 'javascript:alert(1)' }, 400, 'return_url must be an http'],
  ['KWD', { amount: '5.124' }, 400, 'a multiple of 0.010 KWD'],
  ['UGX', { amount: '5000' }, 409, 'UGX cannot be paid by card'],
])('refuses, in %s, %j', async (currency, body, status, detail) => {
  const payer = await newPayer({ currency });
  const answer = await payer.manager.post(`${payer.path}/checkouts`, body);
  expect(answer.body).toMatchObject({ status, detail: expect.stringContaining(detail) });
  expect(await payer.cardPayments()).toEqual([]);
});

it.each(['refused', 'rate limit', 'error after'] as const)(
  'answers 503 and keeps nothing after: %s',
  async (fault) => {
    const payer = await newPayer();
    stripe.fault = () => fault;
    const { body } = await payer.manager.post(`${payer.path}/checkouts`, { amount: '5' });
    expect(body).toMatchObject({ status: 503, code: 'stripe_unavailable' });
    expect(await payer.cardPayments()).toEqual([]);
  },
);

it('sends the payer back to the console, or to an address of the caller’s', async () => {
  const payer = await newPayer();
  const { id, session } = await payer.pay({ amount: '5' });
  expect(session.success_url).toBe(`${app.url}/card-payments/${id}`);
  const return_url = 'https://shop.test/ads?tab=funds';
  expect((await payer.pay({ amount: '5', return_url })).session).toMatchObject({
    success_url: return_url,
    cancel_url: return_url,
  });
});

it('keeps one advertiser from using up the rate limit at Stripe', async () => {
  const payer = await newPayer();
  const open = await Promise.all(Array.from({ length: 20 }, () => payer.checkOut({ amount: '5' })));
  expect((await payer.manager.post(`${payer.path}/checkouts`, { amount: '5' })).body.code).toBe(
    'too_many_checkouts',
  );
  const before = stripe.requests.length;
  for (const { id } of open) await payer.manager.ok('POST', `/card-payments/${id}/check`);
  const other = await newPayer();
  await Promise.all(
    Array.from({ length: 40 }, () =>
      other.manager.post(`${other.path}/checkouts`, { amount: '1000000' }),
    ),
  );
  expect(stripe.requests.length - before).toBe(10 + 30);
  await later(61 * MINUTE_MS);
  expect((await payer.checkOut({ amount: '5' })).status).toBe('pending');
});

it('shows an advertiser only its own card payments', async () => {
  const [payer, other] = [await newPayer(), await newPayer()];
  const { id } = await payer.pay({ amount: '5' });
  expect(await other.cardPayments()).toEqual([]);
  expect((await other.manager.ok('GET', `/card-payments?advertiser_id=${payer.id}`)).data).toEqual(
    [],
  );
  expect((await other.manager.get(`/card-payments/${id}`)).status).toBe(404);
  expect((await other.manager.post(`/card-payments/${id}/check`)).status).toBe(404);
});

describe('a saved card', () => {
  it('is replaced by a later one, even if the notices come the other way round', async () => {
    const payer = await newPayer();
    const body = { amount: '5', save_card: true };
    const [first, second] = [await payer.checkOut(body), await payer.checkOut(body)];
    const old = stripe.pay(first.url).card;
    const notices = stripe.unsent.splice(0);
    clock.advance(2_000);
    stripe.pay(second.url, { number: CARDS.mastercard });
    stripe.unsent.push(...notices);
    await deliver();
    expect((await payer.card()).saved).toMatchObject({
      label: 'Mastercard 4444',
      expires: '2034-04',
    });
    expect(old.customer).toBeNull();
  });

  it('stays removed when its payment is checked again', async () => {
    const payer = await newPayer();
    const { card } = await payer.pay({ amount: '5', save_card: true });
    await payer.manager.ok('DELETE', `${payer.path}/card`);
    await deliver();
    expect([(await payer.card()).saved, card.customer]).toEqual([null, null]);
  });
});

it('pays an invoice that was brought over from earlier books', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const payer = await withOpening(app.api, newPayer);
  const { invoice_id } = await payer.owe('70');
  await payer.pay({ invoice_id });
  expect(await payer.invoice(invoice_id)).toMatchObject({
    status: 'paid',
    payments: [{ amount: '70.00' }],
  });
});
