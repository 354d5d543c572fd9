import { BillingPort } from '@adtill/billing';
import { UnavailableError } from '@adtill/kernel';
import { trailOf } from '@test/activity';
import { startApp } from '@test/app';
import { DAY_MS, MINUTE_MS, payByCard, runCardJobs, useCards } from '@test/cards';
import { signatureOf, startStripe } from '@test/stripe';
import fc from 'fast-check';

const { app, stripe, clock, deliver, later, newPayer } = useCards();
beforeAll(() => later());
afterEach(() => jest.restoreAllMocks());

async function paidUnnoticed(amount = '50') {
  const payer = await newPayer();
  const { id, url } = await payer.checkOut({ amount });
  const { intent } = stripe.pay(url);
  return { payer, id, intent, notices: stripe.unsent.splice(0) };
}

describe('nothing changes for a notice that', () => {
  const now = () => Math.floor(Date.now() / 1000);
  it.each([
    ['has no signature', () => ''],
    ['has a nonsense signature', () => 'v1,t=,='],
    ['another secret signed', (body: string) => signatureOf(body, 'whsec_other')],
    ['was changed after signing', (body: string) => signatureOf(`${body} `)],
    ['was signed long ago', (body: string) => signatureOf(body, undefined, now() - 400)],
  ])('%s', async (_, sign) => {
    const { payer, notices } = await paidUnnoticed();
    const before = stripe.requests.length;
    expect(await stripe.send(app.url, notices[1], sign)).toBe(400);
    expect([await payer.balance(), stripe.requests.length]).toEqual(['0.00', before]);
  });

  it('says paid while Stripe does not', async () => {
    const payer = await newPayer();
    const { url } = await payer.checkOut({ amount: '50' });
    const session = stripe.sessions.get(url.replace(/.*\//, ''))!;
    stripe.emit('checkout.session.completed', {
      ...session,
      status: 'complete',
      payment_status: 'paid',
      payment_intent: 'pi_madeUp',
    });
    expect([await deliver(), await payer.balance()]).toEqual([[200], '0.00']);
  });

  it('is from live mode, and the key from test mode', async () => {
    const { payer, notices } = await paidUnnoticed();
    expect(await stripe.send(app.url, { ...notices[1], livemode: true })).toBe(200);
    expect(await payer.balance()).toBe('0.00');
  });

  it('is about something else on the same Stripe account', async () => {
    const before = stripe.requests.length;
    const intent = stripe.addIntent({
      amount: 900,
      currency: 'eur',
      metadata: { adtill_payment: 'x' },
    });
    stripe.charge(intent, { id: 'pm_shop', number: '4242', customer: null, declines: null });
    stripe.refund(intent.id);
    stripe.emit('customer.created', { id: 'cus_shop', object: 'customer' });
    stripe.unsent.push({
      id: 'evt_thin',
      object: 'event',
      type: 'charge.updated',
      livemode: false,
    });
    expect(await deliver()).toEqual([200, 200, 200, 200, 200]);
    expect(stripe.requests.length).toBe(before);
  });

  it.each([
    ['another installation', { adtill_installation: '01890000-0000-7000-8000-000000000000' }],
    ['a copy of this database at another address', { adtill_site: 'https://staging.test' }],
  ])('is meant for %s, with the same advertiser', async (_, marker) => {
    const { payer, intent } = await paidUnnoticed();
    const metadata = { ...intent.metadata, adtill_payment: crypto.randomUUID(), ...marker };
    const foreign = stripe.addIntent({ amount: 900, currency: 'eur', metadata });
    stripe.charge(foreign, { id: 'pm_other', number: '4242', customer: null, declines: null });
    expect([await deliver(), await payer.balance()]).toEqual([[200], '0.00']);
    expect(await payer.cardPayments()).toHaveLength(1);
  });
});

it('ends with the same books whichever notices come, how often and in what order', async () => {
  const steps = fc.array(fc.array(fc.nat(20), { maxLength: 3 }), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(steps, async (picks) => {
      const { payer, intent, notices } = await paidUnnoticed('100');
      const refund = () =>
        stripe.refunds.findLast(({ payment_intent }) => payment_intent === intent.id)!;
      const story = [
        () => stripe.refund(intent.id, 1_000),
        () => stripe.refund(intent.id, 500),
        () => stripe.failRefund(refund()),
        () => stripe.dispute(intent.id, { amount: 4_000 }),
        () => stripe.close(stripe.disputes.at(-1)!, 'won'),
      ];
      for (const [step, happen] of story.entries()) {
        happen();
        notices.push(...stripe.unsent.splice(0));
        await Promise.all(
          picks[step]!.map((pick) => stripe.send(app.url, notices[pick % notices.length])),
        );
      }
      await later(6 * MINUTE_MS);
      expect(await payer.balance()).toBe('90.00');
      expect(await payer.list('ledger')).toHaveLength(6);
    }),
    { seed: 1, numRuns: 6 },
  );
  expect(await app.verify()).toEqual([]);
});

it('books a payment once when its notice comes before Adtill has saved the checkout', async () => {
  const payer = await newPayer();
  let attempts = 0;
  // The first answer is lost, and the page is paid before the client's retry is answered.
  stripe.fault = async (route) => {
    if (route !== 'POST /v1/checkout/sessions') return;
    if (++attempts === 1) return 'lost answer';
    stripe.pay([...stripe.sessions.keys()].at(-1)!);
    await deliver();
  };
  const { id } = await payer.checkOut({ amount: '50' });
  await later();
  expect(await payer.cardPayments()).toMatchObject([{ id, status: 'paid' }]);
  expect(await payer.balance()).toBe('50.00');
});

describe('when no notice comes', () => {
  it('asks about a payment within seconds', async () => {
    const { payer } = await paidUnnoticed();
    await later(5_000);
    expect(await payer.balance()).toBe('50.00');
  });

  it('asks at once when the payer is back', async () => {
    const { payer, id } = await paidUnnoticed();
    expect(await payer.manager.ok('POST', `/card-payments/${id}/check`)).toMatchObject({
      status: 'paid',
    });
    expect(await payer.balance()).toBe('50.00');
  });

  it.each([6 * MINUTE_MS, 45 * DAY_MS])('finds refunds and disputes %i ms later', async (ms) => {
    const payer = await newPayer();
    const { intent } = await payer.pay({ amount: '100' });
    await later(20 * MINUTE_MS);
    await later(20 * MINUTE_MS);
    stripe.dispute(intent.id, { amount: 2_000 });
    for (let count = 0; count < 25; count++) stripe.refund(intent.id, 100);
    await later(ms);
    expect(await payer.balance()).toBe('55.00');
  });

  it('finds a dispute from the days in which Adtill had a wrong key', async () => {
    const payer = await newPayer();
    const { intent } = await payer.pay({ amount: '100' });
    await later(20 * MINUTE_MS);
    await later(20 * MINUTE_MS);
    const other = await startStripe({ livemode: true, clock });
    const mistaken = await startApp({ clock }, { ...app.env, ...other.settings });
    stripe.dispute(intent.id);
    clock.advance(5 * DAY_MS);
    await runCardJobs(mistaken);
    await mistaken.stop();
    other.stop();
    await later(6 * MINUTE_MS);
    expect(await payer.balance()).toBe('0.00');
  });

  it('finds the payments that a restored database lacks', async () => {
    const { payer, id } = await paidUnnoticed();
    await app.sql('DELETE FROM payments.card_payments WHERE id = $1', [id]);
    await later(6 * MINUTE_MS);
    expect(await payer.cardPayments()).toMatchObject([{ id, status: 'paid' }]);
    expect(await payer.balance()).toBe('50.00');
  });
});

describe('a check that fails is made again', () => {
  it('when Stripe is away', async () => {
    const { payer, notices } = await paidUnnoticed();
    stripe.fault = () => 'refused';
    expect(await stripe.send(app.url, notices[1])).toBe(503);
    await expect(later(6 * MINUTE_MS)).rejects.toThrow('Stripe does not answer');
    stripe.fault = () => {};
    await later();
    expect(await payer.balance()).toBe('50.00');
  });

  it('when billing’s answer is lost, even with Stripe away by then', async () => {
    const { payer, id } = await paidUnnoticed();
    const billing = app.nest.get(BillingPort);
    const book = billing.bookPayments.bind(billing);
    jest.spyOn(billing, 'bookPayments').mockImplementationOnce(async (payments) => {
      await book(payments);
      throw new UnavailableError('outcome_unknown', 'No answer');
    });
    const check = () => app.api.post(`/card-payments/${id}/check`);
    expect((await check()).status).toBe(503);
    expect(await app.verify()).toEqual([]);
    stripe.fault = () => 'refused';
    await check();
    expect(await payer.cardPayments()).toMatchObject([{ entries: [{ state: 'booked' }] }]);
    expect(await payer.balance()).toBe('50.00');
  });
});

it('shows money that billing refuses to finance, until it is refunded', async () => {
  const payer = await newPayer();
  let intentId = '';
  const trail = await trailOf(app, async () => {
    intentId = (await payer.pay({ amount: '50' }, { currency: 'usd' })).intent.id;
  });
  const problem = 'This advertiser’s account is in EUR, not in USD';
  expect(trail.at(-1)).toMatchObject({
    action: 'card_payment.not_booked',
    after: { message: problem },
  });
  const listed = async () => (await app.api.ok('GET', '/card-payments?has_problem=true')).data;
  expect(await listed()).toMatchObject([{ status: 'paid', currency: 'USD', problem }]);
  expect(await app.api.ok('GET', '/card-payments/attention')).toEqual({
    not_booked: { count: 1, data: await listed() },
  });
  expect(await app.verify()).toMatchObject([{ expected: '50.00 USD', found: problem }]);
  stripe.refund(intentId);
  await deliver();
  expect([await listed(), await app.verify(), await payer.balance()]).toEqual([[], [], '0.00']);
});

it('keeps track of money that is paid for an advertiser that was deleted meanwhile', async () => {
  const { id } = await app.api.createAdvertiser();
  const checkout = await app.api.ok('POST', `/advertisers/${id}/checkouts`, { amount: '50' });
  await app.api.ok('DELETE', `/advertisers/${id}`);
  const { intent } = stripe.pay(checkout.url);
  expect(await deliver()).toEqual([200, 200]);
  expect(await app.verify()).toMatchObject([{ found: 'There is no such advertiser' }]);
  stripe.refund(intent.id);
  await deliver();
  expect(await app.verify()).toEqual([]);
});

it('shows finance a payment whose advertiser a restored database lacks', async () => {
  const { intent } = await paidUnnoticed();
  const lost = { adtill_payment: crypto.randomUUID(), adtill_advertiser: crypto.randomUUID() };
  const metadata = { ...intent.metadata, ...lost };
  const paid = stripe.addIntent({ amount: 900, currency: 'eur', metadata });
  stripe.charge(paid, { id: 'pm_lost', number: '4242', customer: null, declines: null });
  await later(6 * MINUTE_MS);
  const listed = async () => (await app.api.ok('GET', '/card-payments?has_problem=true')).data;
  expect(await listed()).toMatchObject([{ reference: paid.id, amount: '9.00' }]);
  expect(await app.verify()).toMatchObject([{ expected: '9.00 EUR' }]);
  stripe.refund(paid.id);
  await deliver();
  expect([await listed(), await app.verify()]).toEqual([[], []]);
});

describe('adtill verify notices', () => {
  const entries = (change: string) =>
    `UPDATE payments.card_payments SET entries = ${change} WHERE id = $1`;
  it.each([
    [
      'another amount',
      entries(`jsonb_set(entries, '{0,amount}', '"51"')`),
      '51.00 EUR',
      '50.00 EUR',
    ],
    ['a payment that Stripe never made', entries(`'[]'`), 'nothing', '50.00 EUR'],
    [
      'a refund that the ledger lacks',
      entries(`entries || jsonb_set(entries -> 0, '{kind}', '"card_refund"')`),
      '50.00 EUR',
      'nothing',
    ],
  ])('%s', async (_, change, expected, found) => {
    const { id } = await (await newPayer()).pay({ amount: '50' });
    const [kept] = await app.sql('SELECT entries::text FROM payments.card_payments WHERE id = $1', [
      id,
    ]);
    await app.sql(change, [id]);
    expect(await app.verify()).toMatchObject([{ expected, found }]);
    await app.sql(entries('$2'), [id, kept.entries]);
  });
});

describe('cards are off', () => {
  it('without keys', async () => {
    const off = await startApp();
    const { id } = await off.api.createAdvertiser();
    const answer = await off.api.post(`/advertisers/${id}/checkouts`, { amount: '5' });
    const card = await off.api.ok('GET', `/advertisers/${id}/card`);
    const status = await stripe.send(off.url, {});
    await runCardJobs(off);
    await off.stop();
    expect([answer.body.code, card.accepted, status]).toEqual(['cards_off', false, 404]);
  });

  it('with a test key once real cards have paid, and a test consent ends with the first real card', async () => {
    const live = await startStripe({ livemode: true, clock });
    const real = await startApp({ clock }, { ...app.env, ...live.settings });
    const payer = await newPayer();
    await payer.pay({ amount: '5', save_card: true });
    await payer.manager.ok('PUT', `${payer.path}/auto-top-up`, {
      below: '100',
      amount: '50',
      monthly_limit: '500',
    });
    expect((await real.api.ok('GET', `${payer.path}/card`)).saved).toBeNull();
    await payByCard(real.api, live, payer.id, { amount: '5', save_card: true });
    await runCardJobs(real);
    const { status } = await real.api.ok('GET', `${payer.path}/auto-top-up`);
    await real.stop();
    live.stop();
    expect([status, live.paid(payer.id, 'automatic')]).toEqual(['off', []]);
    const { body } = await payer.manager.post(`${payer.path}/checkouts`, { amount: '5' });
    expect(body).toMatchObject({ code: 'cards_off', detail: expect.stringContaining('test mode') });
  });
});
