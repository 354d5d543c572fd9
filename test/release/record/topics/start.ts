import { SELLER } from '@test/finance';
import { api, event, getAll, pathOf } from '../requests';
import type { Topic } from '../topic';

/** What every site has: a prepaid advertiser with one campaign, and a webhook. */
export const start: Topic = {
  async january(site, { receiver }) {
    const { made } = site;
    await site.call('PUT', '/seller', {
      ...SELLER,
      legal_name: `${site.name} Media GmbH`,
      payment_instructions: 'Pay by transfer.\nQuote the number.',
      invoice_prefix: 'AD-',
      first_invoice_number: 41,
    });
    made.webhook = await site.call('POST', '/webhooks', {
      url: receiver.url,
      description: 'Accounting',
      events: ['payment.received', 'invoice.issued', 'campaign.budget_spent'],
    });
    await site.addAdvertiser(
      'prepaid',
      { name: `Müller & Söhne "${site.name}"`, time_zone: 'Europe/Berlin', external_id: 'mueller' },
      {
        tax_rate: '19',
        legal_name: 'Müller & Söhne KG',
        low_funds_threshold: '25',
      },
    );
    await site.remember('payment', 'POST', `${pathOf(made.prepaid)}/payments`, {
      amount: '300',
      reference: 'wire-1',
      method: 'transfer',
      received_on: '2026-01-14',
    });
    await site.addCampaign('clicks', made.prepaid, {
      budget_daily: '50',
      external_id: 'kettles',
      landing_url: 'https://shop.test/kettles?from=ad',
      purchase_order: 'PO-1',
    });
    await site.remember('firstEvents', 'POST', '/events', {
      events: [
        event('click-1', made.clicks, 'click', { item: 'kettle', placement: 'home' }),
        event('click-2', made.clicks, 'click', { price: '0.333333', quantity: 30 }),
        event('click-3', made.clicks, 'click', { item: 'pan', quantity: 5 }),
        event('view-1', made.clicks, 'impression', { quantity: 900 }),
      ],
    });
  },

  /** Each stays in its context's outbox. */
  async lastChanges(site) {
    const { made } = site;
    await site.call('POST', `${pathOf(made.prepaid)}/payments`, {
      amount: '40',
      reference: 'wire-4',
    });
    await site.call('PATCH', `/campaigns/${made.clicks.id}`, { name: 'Kettles & pans' });
    made.lastKey = await site.call('POST', '/api-keys', { name: 'reports', role: 'viewer' });
    await site.call('PATCH', `/webhooks/${made.webhook.id}`, { description: 'The books' });
  },

  resumed: ({ made }) =>
    getAll(
      `/activity?advertiser_id=${made.prepaid.id}&limit=200`,
      `/activity?subject_id=${made.lastKey.id}`,
      `/activity?subject_id=${made.webhook.id}`,
      `/webhooks/${made.webhook.id}/deliveries?limit=200`,
    ),

  reads: () => getAll('/advertisers', '/campaigns', '/seller', '/api-keys', '/webhooks'),

  writes: ({ made, repeats }) => [
    ...repeats,
    api('POST', '/events', { events: [event('click-5', made.clicks, 'click')] }),
    ...getAll(`${pathOf(made.prepaid)}/account`),
  ],
};
