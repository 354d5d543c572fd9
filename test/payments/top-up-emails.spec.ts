import { MINUTE_MS, payByCard, runCardJobs, useStripe } from '@test/cards';
import { queueEmails, useMailingApp } from '@test/email';
import { DECLINE } from '@test/stripe';

const { stripe, settings } = useStripe({ clock: { now: (): Date => clock.now() } });
const { app, clock, open, send } = useMailingApp({}, settings);

const CAUSES = [
  { kind: 'top_up_stopped', declines: DECLINE, says: `Visa 4242 has stopped. ${DECLINE.message}` },
  { kind: 'top_up_limit', declines: null, says: 'would pass your limit of 50.00 EUR' },
];

describe.each(CAUSES)('$kind', ({ kind, declines, says }) => {
  /** Its email is queued, and not yet sent. */
  async function notToppedUp() {
    const shop = await open({ account: { credit_limit: '0', tax_rate: '0' } });
    const { card } = await payByCard(app.api, stripe, shop.id, { amount: '5', save_card: true });
    card.declines = declines;
    const path = `${shop.path}/auto-top-up`;
    const consent = (monthly_limit: string) =>
      app.api.ok('PUT', path, { below: '20', amount: '50', monthly_limit });
    await consent('50');
    await runCardJobs(app);
    await shop.click({ quantity: declines ? 1 : 50 });
    clock.advance(MINUTE_MS);
    await runCardJobs(app);
    await queueEmails(app);
    return {
      consent,
      turnOff: () => app.api.ok('DELETE', path),
      told: () => shop.inbox().filter(({ text }) => text!.includes(says)).length,
      log: () => shop.log(`kind=${kind}`),
    };
  }

  it('is sent once', async () => {
    const { told } = await notToppedUp();
    await send();
    await runCardJobs(app);
    await send();
    expect(told()).toBe(1);
  });

  it.each(['consent', 'turnOff'] as const)('is cancelled by a later %s', async (change) => {
    const shop = await notToppedUp();
    await shop[change]('500');
    await send();
    expect([shop.told(), await shop.log()]).toMatchObject([0, [{ status: 'cancelled' }]]);
  });
});
