import { click } from '@test/api-client';
import { runCli } from '@test/cli';
import { useStripe } from '@test/cards';
import { startServices, type Services } from '@test/services';
import { signatureOf } from '@test/stripe';
import { startTenants } from '@test/tenants';
import { until } from '@test/waiting';

const { stripe, settings } = useStripe();
beforeEach(() => void (stripe.unsent.length = 0));

it('keeps apart two tenants that share a Stripe account, and leaves a third without cards', async () => {
  const host = await startTenants(['acme', 'globex', 'initech'], {
    STRIPE_API_URL: stripe.url,
    STRIPE_SECRET_KEY_ACME: settings.STRIPE_SECRET_KEY,
    STRIPE_SECRET_KEY_GLOBEX: settings.STRIPE_SECRET_KEY,
    STRIPE_WEBHOOK_SECRET_ACME: 'whsec_acme',
    STRIPE_WEBHOOK_SECRET_GLOBEX: 'whsec_globex',
  });
  try {
    const [acme, globex, initech] = host.tenants;
    const { id } = await acme.api.createAdvertiser();
    const checkout = await acme.api.ok('POST', `/advertisers/${id}/checkouts`, { amount: '40' });
    const { session } = stripe.pay(checkout.url);
    expect(session.success_url).toBe(`https://ads.acme.test/card-payments/${checkout.id}`);
    const send = ({ url }: { url: string }, secret: string) =>
      stripe.send(url, stripe.unsent[1], (body) => signatureOf(body, secret));
    expect([
      await send(globex, 'whsec_acme'),
      await send(globex, 'whsec_globex'),
      await send(initech, 'whsec_acme'),
      await send(acme, 'whsec_acme'),
    ]).toEqual([400, 200, 404, 200]);
    expect((await acme.api.account(id)).balance).toBe('40.00');
    expect((await globex.api.ok('GET', '/card-payments')).data).toEqual([]);
    expect((await runCli(['verify', '--tenant', 'acme'], host.env)).status).toBe(0);
  } finally {
    await host.stop();
  }
});

describe('payments as a service of its own', () => {
  let services: Services;
  beforeAll(async () => {
    services = await startServices('identity,catalog,activity', 'billing', {
      contexts: 'payments',
      settings,
    });
  });
  afterAll(() => services.stop());

  it('books what was paid while billing was down, tops up once, and is checked by verify', async () => {
    const { api } = services;
    const { id } = await api.createAdvertiser();
    const campaign = await api.createCampaign(id);
    const path = `/advertisers/${id}`;
    const { url } = await api.ok('POST', `${path}/checkouts`, { amount: '30', save_card: true });
    await services.of('billing').kill();
    stripe.pay(url);
    expect(await stripe.deliver(api.url)).toEqual([503, 503]);
    await services.of('billing').start();
    await until(async () => (await api.account(id)).balance === '30.00');

    await api.ok('PUT', `${path}/auto-top-up`, { below: '20', amount: '50', monthly_limit: '500' });
    let lost = 0;
    services.of('billing').relay.afterAnswer = (called) =>
      !called.endsWith('/bookPayments') || ++lost > 1;
    await api.send(click(campaign.id, { quantity: 15 }));
    await until(
      async () => (await api.ok('GET', '/card-payments')).data[1]?.entries[0]?.state === 'booked',
    );
    expect([lost, stripe.paid(id, 'automatic').length, (await api.account(id)).balance]).toEqual([
      2,
      1,
      '65.00',
    ]);
    await until(async () => (await api.ok('GET', '/activity?action=card.saved')).data.length === 1);

    expect((await services.of('billing').cli('verify')).status).toBe(0);
    await services
      .of('payments')
      .sql(`DELETE FROM payments.card_payments WHERE kind = 'automatic'`);
    expect(await services.of('billing').cli('verify')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Card money in the ledger was moved by Stripe'),
    });
  });
});
