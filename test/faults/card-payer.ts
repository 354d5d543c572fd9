import { setTimeout as sleep } from 'node:timers/promises';
import { click, type ApiClient } from '@test/api-client';
import { payByCard } from '@test/cards';
import { STRIPE_FAULTS, type StripeStandIn } from '@test/stripe';
import { until } from '@test/waiting';
import { Random } from './random';
import type { ClientKind, World } from './traffic';

const TOP_UP = { below: 20, amount: 50, monthly_limit: 400 };

/** One advertiser that pays and gets refunds out of ample funds, and one that lives on top-ups. */
export async function createCardHolders(api: ApiClient, stripe: StripeStandIn) {
  const payer = (await api.createAdvertiser({ funds: '1000000' })).id as string;
  await api.send(click((await api.createCampaign(payer)).id));
  const toppedUp = (await api.createAdvertiser()).id as string;
  await payByCard(api, stripe, toppedUp, { amount: '25', save_card: true });
  await api.ok('PUT', `/advertisers/${toppedUp}/auto-top-up`, TOP_UP);
  return { payer, toppedUp, campaign: (await api.createCampaign(toppedUp)).id as string };
}

/** Pays, refunds and disputes, while Stripe fails now and then too. A notice that fails never comes again. */
export function cardPayer({ cardHolders, stripe, serverUrl, sql }: World): ClientKind {
  const { payer, toppedUp, campaign } = cardHolders;
  const chance = new Random('stripe');
  stripe.sendTo = () => serverUrl(chance.between(0, 1));
  stripe.fault = () => (chance.between(1, 12) === 1 ? chance.pick([...STRIPE_FAULTS]) : undefined);
  let count = 0;

  const atStripe = () => {
    const disputes = (status: RegExp) =>
      stripe.disputes.filter((each) => status.test(each.status!));
    const moved = {
      payment: [...stripe.paid(payer), ...stripe.paid(toppedUp)],
      card_refund: stripe.refunds,
      card_refund_failed: stripe.refunds.filter(({ status }) => status === 'failed'),
      dispute: disputes(/./),
      dispute_won: disputes(/won/),
    };
    return Object.entries(moved)
      .flatMap(([kind, objects]) => objects.map(({ id, amount }) => `${kind} ${id} ${amount}`))
      .sort();
  };
  const inLedger = async () => {
    const rows = await sql(
      `SELECT kind, reference, (amount * 100)::int AS cents FROM billing.movements WHERE channel = 'card'`,
    );
    return rows.map(({ kind, reference, cents }) => `${kind} ${reference} ${cents}`).sort();
  };
  const bookedTopUps = () =>
    sql(`
      SELECT balance_after::int AS balance FROM billing.postings
      WHERE advertiser_id = '${toppedUp}' AND other_kind = 'payment' AND number > 1`);

  return {
    copies: 1,
    async act(call, random) {
      await call('POST', '/events', {
        events: [click(campaign, { id: `card-${count++}`, quantity: 20 })],
      });
      // Checkouts whose answer was lost stay unpaid, and too many of them get a 409.
      const amount = `${random.between(10, 99)}`;
      const { body } = await call(
        'POST',
        `/advertisers/${payer}/checkouts`,
        { amount },
        [201, 409],
      );
      if (body.url) stripe.pay(body.url);
      await sleep(random.between(100, 600));
      const [earlier, what] = [random.pick(stripe.paid(payer)), count % 6];
      if (what === 1) stripe.refund(earlier.id, 100);
      if (what === 2) stripe.failRefund(stripe.refund(earlier.id, 200));
      if (what === 3) stripe.dispute(earlier.id, { amount: 300 });
      if (what === 4) stripe.close(stripe.dispute(earlier.id, { amount: 400 }), 'won');
    },
    // A top-up that faults have hit a few times waits half a minute, and none starts meanwhile.
    // The question itself may meet the last fault.
    needsMore: async () => (await bookedTopUps().catch(() => [])).length < 2,
    async check() {
      stripe.fault = () => {};
      // This only spares the test the minutes until the next scheduled reading and checks.
      const [{ due }] = await sql(`
        UPDATE payments.installation SET stripe_events_read_at = least(stripe_events_read_at, now() - interval '5 minutes')
        RETURNING stripe_events_read_at::text AS due`);
      await until(
        async () =>
          (await sql(`SELECT FROM payments.installation WHERE stripe_events_read_at > '${due}'`))
            .length,
      );
      await sql('UPDATE payments.card_payments SET check_at = now() WHERE check_at IS NOT NULL');
      await until(async () => (await inLedger()).length >= atStripe().length);
      expect(await inLedger()).toEqual(atStripe());

      const topUps = await bookedTopUps();
      expect(topUps.length).toBeGreaterThan(1);
      expect(topUps.length * TOP_UP.amount).toBeLessThanOrEqual(TOP_UP.monthly_limit);
      // A second charge for the same shortfall would have been booked on top of the first.
      expect(topUps.filter(({ balance }) => balance - TOP_UP.amount >= TOP_UP.below)).toEqual([]);
    },
  };
}
