import type { Business } from '../business';
import { api, event, getAll, pathOf } from '../requests';
import type { Topic } from '../topic';

const CONSENT = { below: '20', amount: '50', monthly_limit: '200' };

const checkOut = (site: Business, fields: object) =>
  site.call('POST', `${pathOf(site.made.byCard)}/checkouts`, fields);

/** Checkouts, a refund, a dispute and an automatic top-up. */
export const cards: Topic = {
  async february(site, { stripe }) {
    const { made } = site;
    await site.addAdvertiser('byCard', { name: 'Karten & Co' }, { tax_rate: '19' });
    await site.addCampaign('toppedUp', made.byCard);
    const pay = async (fields: object) => {
      const { id, url } = await checkOut(site, fields);
      const { intent } = stripe.pay(url);
      await site.call('POST', `/card-payments/${id}/check`);
      return { id, intent };
    };
    made.disputed = await pay({ amount: '30' });
    made.refunded = await pay({ amount: '100', save_card: true });
    stripe.close(stripe.dispute(made.disputed.intent.id), 'won');
    stripe.refund(made.refunded.intent.id, 1_000);
    stripe.expire((await checkOut(site, { amount: '10' })).url);
  },

  async march(site) {
    const { made } = site;
    await site.call('PUT', `${pathOf(made.byCard)}/auto-top-up`, CONSENT);
    const clicks = event('rush', made.toppedUp, 'click', { quantity: 230 });
    await site.call('POST', '/events', { events: [clicks] });
  },

  /** The payer pays while the server is down. */
  async lastChanges(site, { stripe }) {
    site.made.unbooked = await checkOut(site, { amount: '25' });
    stripe.pay(site.made.unbooked.url);
  },

  resumed: ({ made }) => getAll(`/card-payments/${made.unbooked.id}`),

  reads: ({ made }) =>
    getAll(
      '/card-payments',
      '/card-payments/attention',
      ...[made.disputed, made.refunded].map(({ id }) => `/card-payments/${id}`),
      ...['card', 'auto-top-up', 'ledger'].map((part) => `${pathOf(made.byCard)}/${part}`),
    ),

  writes({ made }) {
    const byCard = pathOf(made.byCard);
    return [
      ...[made.unbooked, made.refunded].map(({ id }) => api('POST', `/card-payments/${id}/check`)),
      api('POST', `${byCard}/checkouts`, { amount: '15' }),
      api('PUT', `${byCard}/auto-top-up`, { ...CONSENT, amount: '60' }),
      api('DELETE', `${byCard}/auto-top-up`),
      api('DELETE', `${byCard}/card`),
      ...getAll(`${byCard}/account`),
    ];
  },
};
