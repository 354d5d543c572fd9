import { BillingPort } from '@adtill/billing';
import { UnavailableError } from '@adtill/kernel';
import { trailOf } from '@test/activity';
import { startApp, type TestApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';
import { DAY_MS, MINUTE_MS, runCardJobs, useCards } from '@test/cards';
import { SELLER } from '@test/finance';
import { CARDS, DECLINE, STRIPE_FAULTS } from '@test/stripe';
import { StartTopUpsJob } from '../../libs/payments/src/cards/presentation/start-top-ups.job';

const { app, stripe, clock, deliver, later, newPayer } = useCards();
const TERMS = { below: '20', amount: '50', monthly_limit: '500' };
const CREATE = 'POST /v1/payment_intents';
const CONFIRM = 'POST /v1/payment_intents/{id}/confirm';

let second: TestApp;
beforeAll(async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  second = await startApp({ clock }, app.env);
});
afterAll(() => second.stop());
afterEach(async () => {
  jest.restoreAllMocks();
  await app.sql('DELETE FROM payments.auto_top_ups');
  await expectBooksToAgree(app);
});

/** It has paid 30.00 with a card that is now saved, and has consented. */
async function consenting(terms = {}, fields = {}) {
  const payer = await newPayer({ campaign: { budget_total: '100000' }, ...fields });
  const { card, intent } = await payer.pay({ amount: '30', save_card: true });
  const consent = (changes = terms) =>
    payer.manager.ok('PUT', `${payer.path}/auto-top-up`, { ...TERMS, ...changes });
  await consent();
  return {
    ...payer,
    savedCard: card,
    intentId: intent.id,
    consent,
    spend: (quantity: number) => payer.click({ quantity }),
    topUps: () => stripe.paid(payer.id, 'automatic').length,
    /** How often the card's bank was asked, with whatever answer. */
    attempts: () =>
      [...stripe.charges.values()].filter(
        ({ metadata }) =>
          metadata?.adtill_advertiser === payer.id && metadata.adtill_kind === 'automatic',
      ).length,
  };
}

async function aWhile(runs = 4) {
  for (let run = 0; run < runs; run++) await later();
}

describe('consent', () => {
  it('is recorded with its author, terms and card', async () => {
    let payer: Awaited<ReturnType<typeof consenting>>;
    const trail = await trailOf(app, async () => (payer = await consenting()));
    const terms = { below: '20.00', amount: '50.00', monthly_limit: '500.00', currency: 'EUR' };
    const { actor, ...entry } = trail.at(-1);
    expect(entry).toMatchObject({
      action: 'auto_top_up.consented',
      after: { ...terms, card: 'Visa 4242' },
    });
    expect(await payer!.autoTopUp()).toMatchObject({
      ...terms,
      status: 'on',
      consented_by: actor,
      consented_by_name: 'manager',
      consented_at: clock.now().toISOString(),
    });
  });

  it('is needed: a saved card alone is never charged', async () => {
    const payer = await newPayer();
    await payer.pay({ amount: '1', save_card: true });
    await payer.click();
    await aWhile();
    expect(stripe.paid(payer.id, 'automatic')).toEqual([]);
    expect(await payer.autoTopUp()).toMatchObject({ status: 'off', below: null });
  });

  it('needs a saved card, sound terms, and the advertiser or an admin', async () => {
    const payer = await newPayer();
    const put = async (changes: object, api = payer.manager) =>
      (await api.put(`${payer.path}/auto-top-up`, { ...TERMS, ...changes })).body;
    expect(await put({})).toMatchObject({ status: 409, code: 'no_saved_card' });
    await payer.pay({ amount: '30', save_card: true });
    expect((await put({ monthly_limit: '49' })).errors).toMatchObject([
      { pointer: '/monthly_limit' },
    ]);
    expect((await put({ below: '0', amount: '0.10' })).errors).toMatchObject([
      { pointer: '/below' },
      { pointer: '/amount' },
    ]);
    expect(await put({}, await app.api.as('manager'))).toMatchObject({ status: 403 });
    expect(await put({}, app.api)).toMatchObject({ status: 'on' });
  });

  it.each(['auto-top-up', 'card'])('ends with DELETE of %s', async (what) => {
    const payer = await consenting();
    await payer.manager.ok('DELETE', `${payer.path}/${what}`);
    await payer.spend(30);
    await aWhile();
    expect([payer.attempts(), (await payer.autoTopUp()).status]).toEqual([0, 'off']);
  });
});

it('charges once each time that funds fall below the line', async () => {
  const payer = await consenting();
  await payer.spend(10);
  await aWhile();
  expect(payer.topUps()).toBe(0);
  await payer.spend(1);
  await aWhile();
  await deliver();
  expect([payer.topUps(), await payer.balance()]).toEqual([1, '69.00']);
  await payer.spend(50);
  await aWhile();
  expect([payer.topUps(), await payer.balance()]).toEqual([2, '69.00']);
  expect(await payer.autoTopUp()).toMatchObject({ charged_this_month: '100.00', waiting: null });
});

it('charges the card that was saved last', async () => {
  const payer = await consenting();
  await payer.pay({ amount: '1', save_card: true }, { number: CARDS.mastercard });
  await payer.spend(31);
  await later();
  expect((await payer.list('payments')).at(-1)).toMatchObject({
    amount: '50.00',
    method: 'Mastercard 4444',
  });
});

it('charges once with two instances, each running its jobs several times at once', async () => {
  const payer = await consenting();
  for (let round = 1; round <= 3; round++) {
    await payer.spend(round === 1 ? 30 : 50);
    // Every request makes the others' checks due, so that they overtake each other.
    stripe.fault = () => clock.advance(10_000);
    await Promise.all(
      [app, second, app, second].map((instance) => runCardJobs(instance).then(deliver)),
    );
    await later();
    expect([payer.attempts(), await payer.balance()]).toEqual([round, '50.00']);
  }
});

it('charges nobody from a copy of the database at another address, until a consent is given there', async () => {
  const payer = await consenting();
  await payer.spend(30);
  const copy = await startApp({ clock }, { ...app.env, ADTILL_PUBLIC_URL: 'https://staging.test' });
  const path = `${payer.path}/auto-top-up`;
  clock.advance(6 * MINUTE_MS);
  await runCardJobs(copy);
  const before = [payer.attempts(), (await copy.api.ok('GET', path)).waiting];
  await copy.api.ok('PUT', path, TERMS);
  await runCardJobs(copy);
  await copy.stop();
  expect(before).toEqual([0, 'other_address']);
  expect(payer.topUps()).toBe(1);
});

describe('never loops', () => {
  it('when a top-up leaves funds below the line', async () => {
    const payer = await consenting({ below: '200' });
    await aWhile();
    await payer.consent();
    await payer.spend(24);
    await later(DAY_MS);
    expect([payer.topUps(), (await payer.autoTopUp()).waiting]).toEqual([1, 'unspent']);
    await payer.spend(1);
    await aWhile();
    expect(payer.topUps()).toBe(2);
  });

  it('when a top-up goes to pay a debt, and goes on once that is paid', async () => {
    const payer = await consenting({}, { account: { credit_limit: '400' } });
    await payer.spend(330);
    await payer.change({ credit_limit: '0' });
    await aWhile();
    expect([payer.topUps(), await payer.balance()]).toEqual([1, '-250.00']);
    await app.api.pay(payer.id, '300');
    await later();
    await payer.spend(40);
    await later();
    expect(payer.topUps()).toBe(2);
  });

  it('while billing cannot book', async () => {
    const payer = await consenting();
    await payer.spend(30);
    const down = jest
      .spyOn(app.nest.get(BillingPort), 'bookPayments')
      .mockRejectedValue(new UnavailableError('service_unavailable', 'Down'));
    const { signal } = new AbortController();
    for (let run = 0; run < 14; run++) {
      await later(61 * MINUTE_MS).catch(() => {});
      // A new consent does not get past it either.
      await payer.consent({ below: `${21 + run}` });
      await app.nest.get(StartTopUpsJob).run(signal);
    }
    expect([payer.topUps(), await payer.balance()]).toEqual([1, '0.00']);
    expect(await payer.cardPayments()).toHaveLength(2);
    expect(await app.verify()).toMatchObject([{ expected: '50.00 EUR', found: 'nothing' }]);
    down.mockRestore();
    await later(61 * MINUTE_MS);
    expect([payer.topUps(), await payer.balance()]).toEqual([1, '50.00']);
  });

  it('past ten charges in a day', async () => {
    const payer = await consenting({ below: '30', amount: '1' });
    for (let run = 0; run < 12; run++) await payer.spend(1).then(() => later(1_000));
    expect([payer.topUps(), (await payer.autoTopUp()).waiting]).toEqual([10, 'daily_limit']);
  });

  it('for a suspended advertiser', async () => {
    const payer = await consenting();
    await payer.spend(30);
    await app.api.ok('POST', `${payer.path}/suspend`, { reason: 'Fraud' });
    await aWhile();
    expect([payer.attempts(), (await payer.autoTopUp()).waiting]).toEqual([0, 'suspended']);
  });
});

describe('stops, until the advertiser consents again, after', () => {
  type Payer = Awaited<ReturnType<typeof consenting>>;
  const causes: [string, string, (payer: Payer) => Promise<unknown> | unknown][] = [
    ['a refund', 'refund', ({ intentId }) => stripe.refund(intentId, 2_000) && deliver()],
    ['a refund without a notice', 'refund', ({ intentId }) => stripe.refund(intentId, 2_000)],
    [
      'a refund by bank',
      'refund',
      ({ post }) => post('refunds', { amount: '20', channel: 'bank' }),
    ],
    ['a dispute', 'dispute', ({ intentId }) => stripe.dispute(intentId) && deliver()],
    [
      'an inquiry',
      'dispute',
      ({ intentId }) => stripe.dispute(intentId, { isInquiry: true }) && deliver(),
    ],
    [
      'a write-off',
      'write_off',
      async ({ change, post, writeOff }) => {
        await change({ credit_limit: '500' });
        const fee = { amount: '100', description: 'Newsletter', invoice_now: true };
        await writeOff((await post('fees', fee)).body.invoice_id);
      },
    ],
  ];

  it.each(causes)('%s', async (_, reason, cause) => {
    const payer = await consenting();
    const trail = await trailOf(app, async () => {
      await cause(payer);
      await later(6 * MINUTE_MS);
      await payer.spend(30);
      await aWhile(2);
    });
    expect(await payer.autoTopUp()).toMatchObject({ status: 'stopped', stop_reason: reason });
    expect(trail.filter(({ action }) => action === 'auto_top_up.stopped')).toMatchObject([
      { after: { reason, card: 'Visa 4242' } },
    ]);
    expect(payer.attempts()).toBe(0);
    await payer.consent();
    await deliver();
    await aWhile(2);
    expect(payer.topUps()).toBe(1);
  });

  it.each([
    DECLINE,
    { code: 'authentication_required', message: 'Your bank wants you to approve this.' } as const,
  ])('$code', async (decline) => {
    const payer = await consenting();
    payer.savedCard.declines = decline;
    await payer.spend(30);
    await aWhile();
    await deliver();
    await later(40 * DAY_MS);
    expect(await payer.autoTopUp()).toMatchObject({
      status: 'stopped',
      stop_reason: 'declined',
      stop_message: decline.message,
      charged_this_month: '0.00',
    });
    await payer.pay({ amount: '1', save_card: true });
    await aWhile(2);
    expect([payer.attempts(), payer.topUps()]).toEqual([1, 0]);
    await payer.consent();
    await later();
    expect(payer.topUps()).toBe(1);
  });

  it.each([CREATE, CONFIRM])('the card is removed at Stripe, before %s', async (step) => {
    const payer = await consenting();
    stripe.fault = (route) => void (route === step && (payer.savedCard.customer = null));
    await payer.spend(30);
    await aWhile();
    expect(await payer.autoTopUp()).toMatchObject({
      stop_message: 'The saved card could not be charged.',
    });
    expect(await payer.cardPayments()).toMatchObject([{ status: 'paid' }, { status: 'failed' }]);
  });
});

describe.each([CREATE, CONFIRM])('when %s fails', (step) => {
  it.each(STRIPE_FAULTS.filter((fault) => !fault.startsWith('lost')))(
    'with "%s", the card is charged once, also days later',
    async (fault) => {
      for (const pause of [MINUTE_MS, 3 * DAY_MS]) {
        const payer = await consenting();
        await payer.spend(30);
        stripe.fault = (route) => (route === step ? fault : undefined);
        await expect(later()).rejects.toThrow('Stripe does not answer');
        stripe.fault = () => {};
        await later(pause);
        await aWhile(2);
        expect([payer.attempts(), await payer.balance()]).toEqual([1, '50.00']);
      }
    },
  );

  it('and its answer is lost for good, the card is charged once after the idempotency key has expired', async () => {
    const payer = await consenting();
    await payer.spend(30);
    stripe.fault = (route) => (route === step ? 'lost answer' : undefined);
    await expect(later()).rejects.toThrow('Stripe does not answer');
    stripe.fault = () => {};
    await later(3 * DAY_MS);
    await aWhile(2);
    expect([payer.attempts(), await payer.balance()]).toEqual([1, '50.00']);
  });

  it.each([
    ['is withdrawn', (payer: any) => payer.manager.ok('DELETE', `${payer.path}/auto-top-up`)],
    ['gets a lower line', (payer: any) => payer.consent({ below: '1' })],
    ['is not needed, as funds are added', (payer: any) => app.api.pay(payer.id, '100')],
    [
      'is not used, as the advertiser is suspended',
      (payer: any) => app.api.ok('POST', `${payer.path}/suspend`, { reason: 'Fraud' }),
    ],
  ])('and the consent %s meanwhile, the card is not charged', async (_, change) => {
    const payer = await consenting();
    await payer.spend(20);
    stripe.fault = (route) => (route === step ? 'refused' : undefined);
    await expect(later()).rejects.toThrow('Stripe does not answer');
    stripe.fault = () => {};
    await change(payer);
    await aWhile(2);
    expect(payer.attempts()).toBe(0);
    expect(await payer.cardPayments()).toMatchObject([{ status: 'paid' }, { status: 'expired' }]);
  });
});

it('keeps to the monthly limit, says so once, and goes on in the advertiser’s next month', async () => {
  clock.set('2027-06-29T12:00:00Z');
  const payer = await consenting({ monthly_limit: '149' }, { time_zone: 'Asia/Tokyo' });
  const trail = await trailOf(app, async () => {
    for (const clicks of [30, 50, 50]) await payer.spend(clicks).then(() => aWhile(2));
  });
  expect(trail.filter(({ action }) => action === 'auto_top_up.limit_reached')).toMatchObject([
    { after: { month: '2027-06', monthly_limit: '149.00' } },
  ]);
  await payer.manager.ok('DELETE', `${payer.path}/auto-top-up`);
  await payer.consent();
  clock.set('2027-06-30T14:58:00Z');
  await later();
  expect([payer.topUps(), (await payer.autoTopUp()).waiting]).toEqual([2, 'monthly_limit']);
  await later();
  expect([payer.topUps(), (await payer.autoTopUp()).charged_this_month]).toEqual([3, '50.00']);
});
