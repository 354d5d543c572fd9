import type { Business } from '../business';
import { api, get, getAll, pathOf } from '../requests';
import { PERIOD } from '../times';
import type { Topic } from '../topic';

const STATES = ['clicks', 'views', 'sales', 'spent', 'paused', 'archived', 'deleted', 'suspended'];

/** Advertisers, the rate card, and every pricing model and state of a campaign. */
export const campaigns: Topic = {
  async january(site) {
    const { made } = site;
    await site.call('PUT', '/rate-card/EUR/cpc', { rate: '0.25' });
    await addForeignAdvertisers(site);
    await site.addCampaign('spent', made.prepaid, { budget_total: '1' });
    for (const name of ['paused', 'archived', 'deleted', 'suspended'])
      await site.addCampaign(name, made.prepaid);
    await site.call('POST', `/campaigns/${made.paused.id}/pause`);
    await site.call('POST', `/campaigns/${made.archived.id}/archive`);
    await site.call('DELETE', `/campaigns/${made.deleted.id}`);
    await site.call('POST', `/campaigns/${made.suspended.id}/suspend`, { reason: 'Misleading' });
    await site.addAdvertiser('barred', { name: 'Fakes & Co' }, { tax_rate: '19' });
    await site.call('POST', `${pathOf(made.barred)}/suspend`, { reason: 'Counterfeits' });
  },

  february: (site) =>
    site.call('PATCH', `/campaigns/${site.made.clicks.id}`, { rate: '0.50', budget_total: '600' }),

  /** Idempotency keys are good only for a time. */
  async march(site) {
    const keyed = (key: string) => ({ headers: { 'idempotency-key': key } });
    const advertiser = { name: 'Newcomer', country: 'AT', currency: 'EUR' };
    await site.remember('newcomer', 'POST', '/advertisers', advertiser, keyed('advertiser-1'));
    const campaign = {
      advertiser_id: site.made.prepaid.id,
      name: 'Spring',
      pricing_model: 'cpc',
      rate: '0.30',
      budget_daily: '5',
      starts_on: '2026-04-01',
    };
    await site.remember('spring', 'POST', '/campaigns', campaign, keyed('campaign-1'));
    const batch = { campaigns: [{ ...campaign, name: 'Summer' }] };
    await site.remember('batch', 'POST', '/campaigns/batch', batch, keyed('batch-1'));
  },

  async reads(site) {
    const { made } = site;
    const candidates = [...STATES, 'spring'].map((name) => ({ id: made[name].id }));
    return [
      ...getAll(
        pathOf(made.prepaid),
        pathOf(made.barred),
        '/advertisers/attention',
        `/campaigns/${made.clicks.id}`,
        `/campaigns/${made.deleted.id}`,
        `/campaigns?limit=1&cursor=${(await site.call('GET', '/campaigns?limit=2')).next_cursor}`,
        '/campaigns/attention',
        `/pacing/${made.views.id}?${PERIOD}`,
        '/rate-card',
      ),
      get('/advertisers', 'advertiser'),
      get(`/campaigns/${made.views.id}`, 'advertiser'),
      api('POST', '/eligibility', { campaigns: candidates }, { as: 'adServer' }),
    ];
  },

  writes({ made }) {
    const newcomer = pathOf(made.newcomer);
    const spring = `/campaigns/${made.spring.id}`;
    const asRead = { headers: { 'if-match': `"${made.spring.version}"` } };
    const twin = { name: 'Twin', country: 'DE', currency: 'EUR', external_id: 'mueller' };
    return [
      api('PATCH', spring, { budget_daily: '8' }, { ...asRead, as: 'advertiser' }),
      api('PATCH', spring, { budget_daily: '9' }, asRead),
      api('PATCH', spring, { rate: '0.10' }, { as: 'advertiser' }),
      api('PUT', spring, { name: 'Easter', rate: '0.35', budget_total: '80' }),
      api('POST', `${spring}/pause`),
      api('POST', `${spring}/suspend`, { reason: 'Under review' }),
      api('POST', `/campaigns/${made.paused.id}/resume`),
      api('POST', `/campaigns/${made.suspended.id}/unsuspend`),
      api('POST', `${spring}/archive`),
      api('DELETE', `/campaigns/${made.batch.results[0].campaign.id}`),
      api('POST', '/advertisers', twin),
      api('POST', `${pathOf(made.barred)}/unsuspend`),
      api('POST', `${newcomer}/suspend`, { reason: 'Unverified' }),
      api('PATCH', newcomer, { external_id: 'newcomer' }),
      api('PUT', newcomer, { name: 'Latecomer', country: 'AT' }),
      api('PATCH', `${newcomer}/account`, { credit_limit: '10', address: null }),
      api('DELETE', newcomer),
      api('PUT', '/rate-card/EUR/cpm', { rate: '2' }),
      api('DELETE', '/rate-card/EUR/cpc'),
    ];
  },
};

async function addForeignAdvertisers(site: Business) {
  const onCredit = await site.addAdvertiser(
    'onCredit',
    { name: 'Café Lumière', country: 'FR' },
    {
      credit_limit: '2000',
      tax_category: 'reverse_charge',
      tax_id: 'FR40303265045',
      address: { street: '3 rue Haute', city: 'Lyon', postal_code: '69001' },
      payment_terms_days: 14,
    },
  );
  const inYen = await site.addAdvertiser(
    'inYen',
    { name: '東京商店', country: 'JP', currency: 'JPY', time_zone: 'Asia/Tokyo' },
    {
      credit_limit: '90000',
      tax_category: 'outside_scope',
      address: { street: '1-1 Marunouchi', city: 'Tokyo', postal_code: '100-0005' },
      billing_email: null,
    },
  );
  await site.addCampaign('views', onCredit, {
    pricing_model: 'cpm',
    rate: '4.125',
    budget_total: '1500',
    starts_on: '2026-01-10',
    ends_on: '2026-06-30',
    pacing: 'even',
  });
  await site.addCampaign('sales', inYen, {
    pricing_model: 'cpa',
    rate: '750',
    budget_total: '60000',
  });
}
