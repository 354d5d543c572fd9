import { expectBooksToAgree } from '@test/books';
import { DAY_MS, useCards } from '@test/cards';
import { SELLER } from '@test/finance';
import { POSTINGS } from '@test/stored';

const { app, stripe, clock, deliver, newPayer } = useCards();
afterEach(() => expectBooksToAgree(app));

async function paid() {
  const payer = await newPayer();
  const { id, intent } = await payer.pay({ amount: '100' });
  return {
    payer,
    intentId: intent.id,
    shown: () => app.api.ok('GET', `/card-payments/${id}`),
    balanceNow: () => deliver().then(payer.balance),
  };
}

it('books partial refunds, and gives back one that fails, on the day on which it does', async () => {
  const { payer, intentId, shown, balanceNow } = await paid();
  stripe.refund(intentId, 1_000);
  const refund = Object.assign(stripe.refund(intentId, 2_550), { status: 'pending' });
  expect(await balanceNow()).toBe('64.50');
  clock.advance(3 * DAY_MS);
  stripe.failRefund(refund);
  expect(await balanceNow()).toBe('90.00');
  expect(await shown()).toMatchObject({ amount: '100.00', net_amount: '90.00' });
  expect(
    await app.sql(
      `SELECT kind, card_clearing::float8, counts_on::text FROM ${POSTINGS} WHERE advertiser_id = $1 ORDER BY number`,
      [payer.id],
    ),
  ).toEqual([
    { kind: 'payment', card_clearing: 100, counts_on: '2026-11-10' },
    { kind: 'card_refund', card_clearing: -10, counts_on: '2026-11-10' },
    { kind: 'card_refund', card_clearing: -25.5, counts_on: '2026-11-10' },
    { kind: 'card_refund_failed', card_clearing: 25.5, counts_on: '2026-11-13' },
  ]);
});

it('takes back money that is already spent, and the campaign stops', async () => {
  const { payer, intentId, balanceNow } = await paid();
  await payer.click({ quantity: 60 });
  stripe.dispute(intentId);
  expect(await balanceNow()).toBe('-60.00');
  expect((await app.api.campaign(payer.campaignId)).delivery.reason).toBe('out_of_funds');
});

it.each([
  ['won', '100.00'],
  ['lost', '70.00'],
] as const)('books a partial dispute that is then %s', async (status, balance) => {
  const { intentId, shown, balanceNow } = await paid();
  const dispute = stripe.dispute(intentId, { amount: 3_000 });
  expect(await balanceNow()).toBe('70.00');
  stripe.close(dispute, status);
  expect(await balanceNow()).toBe(balance);
  expect((await shown()).disputes).toEqual([{ id: dispute.id, status, reason: 'fraudulent' }]);
});

it('takes nothing for an inquiry, until it becomes a chargeback', async () => {
  const { intentId, balanceNow } = await paid();
  stripe.close(stripe.dispute(intentId, { isInquiry: true }), 'warning_closed');
  const dispute = stripe.dispute(intentId, { isInquiry: true });
  expect(await balanceNow()).toBe('100.00');
  stripe.withdraw(dispute);
  expect(await balanceNow()).toBe('0.00');
});

it('follows a dispute that is lost, won late, and taken again on appeal', async () => {
  const { intentId, balanceNow } = await paid();
  const dispute = stripe.dispute(intentId);
  stripe.close(dispute, 'lost');
  expect(await balanceNow()).toBe('0.00');
  stripe.close(dispute, 'won');
  expect(await balanceNow()).toBe('100.00');
  stripe.withdraw(dispute);
  expect(await balanceNow()).toBe('0.00');
  stripe.close(dispute, 'won');
  expect(await balanceNow()).toBe('100.00');
});

it.each([
  ['won', 10_700, '100.00'],
  ['lost', 2_750, '25.00'],
] as const)(
  'books in the payment’s currency when Stripe pays out in another (%s)',
  async (status, amount, balance) => {
    const { intentId, balanceNow } = await paid();
    const dispute = stripe.dispute(intentId, { settled: { amount: 11_000, currency: 'usd' } });
    expect(await balanceNow()).toBe('0.00');
    stripe.close(dispute, status, { amount, currency: 'usd' });
    expect(await balanceNow()).toBe(balance);
  },
);

it('opens an invoice again for a dispute, and settles it when that is won', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const payer = await newPayer({ account: { credit_limit: '500' } });
  const fee = { amount: '80', description: 'Newsletter', invoice_now: true };
  const { invoice_id } = (await payer.post('fees', fee)).body;
  const dispute = stripe.dispute((await payer.pay({ invoice_id })).intent.id);
  await deliver();
  expect(await payer.invoice(invoice_id)).toMatchObject({ status: 'open', amount_due: '80.00' });
  stripe.close(dispute, 'won');
  await deliver();
  expect(await payer.invoice(invoice_id)).toMatchObject({ status: 'paid' });
});
