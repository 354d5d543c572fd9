import { PASSWORD, tokenOf } from '@test/cookie-client';
import { SELLER } from '@test/finance';
import { filled } from '@test/links';
import { api, visit, type Business } from './business';

export const JANUARY = '2026-01-15T10:00:00.000Z';
export const FEBRUARY = '2026-02-03T10:00:00.000Z';
export const MARCH = '2026-03-10T12:00:00.000Z';
/** So soon after `MARCH` that its links, sessions and keys are all still good. */
export const UPGRADE = '2026-03-10T12:02:00.000Z';

export const event = (id: string, campaign: { id: string }, kind: string, more = {}) => ({
  id,
  campaign_id: campaign.id,
  kind,
  ...more,
});

/** Keeps a request with its answer, so that it can be repeated after the upgrade. */
async function remember(site: Business, name: string, ...request: Parameters<typeof api>) {
  const question = api(...request);
  site.made[name] = await site.send(question);
  (site.made.repeats ??= []).push(question);
  return site.made[name];
}

async function addCampaign(site: Business, name: string, advertiser: { id: string }, terms = {}) {
  const campaign = await site.call('POST', '/campaigns', {
    advertiser_id: advertiser.id,
    name,
    pricing_model: 'cpc',
    rate: '0.40',
    budget_total: '500',
    ...terms,
  });
  return (site.made[name] = campaign);
}

/** A prepaid advertiser with one campaign, and a webhook. */
export async function open(site: Business, receiver: string) {
  const { made } = site;
  await site.call('PUT', '/seller', {
    ...SELLER,
    legal_name: `${site.name} Media GmbH`,
    payment_instructions: 'Pay by transfer.\nQuote the number.',
    invoice_prefix: 'AD-',
    first_invoice_number: 41,
  });
  made.webhook = await site.call('POST', '/webhooks', {
    url: `${receiver}/hook`,
    description: 'Accounting',
    events: ['payment.received', 'invoice.issued', 'campaign.budget_spent'],
  });
  made.prepaid = await site.call('POST', '/advertisers', {
    name: `Müller & Söhne "${site.name}"`,
    country: 'DE',
    currency: 'EUR',
    time_zone: 'Europe/Berlin',
    external_id: 'mueller',
  });
  const prepaid = `/advertisers/${made.prepaid.id}`;
  await site.call('PATCH', `${prepaid}/account`, {
    tax_rate: '19',
    legal_name: 'Müller & Söhne KG',
    address: { street: 'Am Markt 2', city: 'Köln', postal_code: '50667' },
    billing_email: 'books@mueller.test',
    low_funds_threshold: '25',
  });
  await remember(site, 'payment', 'POST', `${prepaid}/payments`, {
    amount: '300',
    reference: 'wire-1',
    method: 'transfer',
    received_on: '2026-01-14',
  });
  await addCampaign(site, 'clicks', made.prepaid, {
    budget_daily: '50',
    external_id: 'kettles',
    landing_url: 'https://shop.test/kettles?from=ad',
    purchase_order: 'PO-1',
  });
  await remember(site, 'firstEvents', 'POST', '/events', {
    events: [
      event('click-1', made.clicks, 'click', { item: 'kettle', placement: 'home' }),
      event('click-2', made.clicks, 'click', { price: '0.333333', quantity: 30 }),
      event('click-3', made.clicks, 'click', { item: 'pan', quantity: 5 }),
      event('view-1', made.clicks, 'impression', { quantity: 900 }),
    ],
  });
}

/** Every pricing model, tax treatment and state of a campaign, and every movement of money. */
export async function january(site: Business) {
  const { made } = site;
  const prepaid = `/advertisers/${made.prepaid.id}`;
  const addAdvertiser = async (name: string, fields: object, account: object) => {
    made[name] = await site.call('POST', '/advertisers', fields);
    await site.call('PATCH', `/advertisers/${made[name].id}/account`, account);
  };
  await site.call('PUT', '/rate-card/EUR/cpc', { rate: '0.25' });
  await addAdvertiser(
    'onCredit',
    { name: 'Café Lumière', country: 'FR', currency: 'EUR' },
    {
      credit_limit: '2000',
      tax_category: 'reverse_charge',
      tax_id: 'FR40303265045',
      address: { street: '3 rue Haute', city: 'Lyon', postal_code: '69001' },
      payment_terms_days: 14,
    },
  );
  await addAdvertiser(
    'inYen',
    { name: '東京商店', country: 'JP', currency: 'JPY', time_zone: 'Asia/Tokyo' },
    {
      credit_limit: '90000',
      tax_category: 'outside_scope',
      address: { street: '1-1 Marunouchi', city: 'Tokyo', postal_code: '100-0005' },
    },
  );
  await addCampaign(site, 'views', made.onCredit, {
    pricing_model: 'cpm',
    rate: '4.125',
    budget_total: '1500',
    starts_on: '2026-01-10',
    ends_on: '2026-06-30',
    pacing: 'even',
  });
  await addCampaign(site, 'sales', made.inYen, {
    pricing_model: 'cpa',
    rate: '750',
    budget_total: '60000',
  });
  await addCampaign(site, 'spent', made.prepaid, { budget_total: '1' });
  for (const name of ['paused', 'archived', 'deleted']) await addCampaign(site, name, made.prepaid);
  await site.call('POST', `/campaigns/${made.paused.id}/pause`);
  await site.call('POST', `/campaigns/${made.archived.id}/archive`);
  await site.call('DELETE', `/campaigns/${made.deleted.id}`);

  const credits = `${prepaid}/promo-credits`;
  await remember(site, 'credit', 'POST', credits, {
    amount: '20',
    reference: 'welcome',
    reason: 'Welcome',
    expires_on: '2026-01-31',
  });
  await site.call('POST', '/events', {
    events: [
      event('view-2', made.views, 'impression', { quantity: 40_001, placement: 'search' }),
      event('sale-1', made.sales, 'conversion', { quantity: 3, value: '12800' }),
      event('over-budget', made.spent, 'click', { quantity: 4 }),
      event('above-rate', made.clicks, 'click', { price: '0.90' }),
      event('while-paused', made.paused, 'click'),
    ],
  });
  await remember(site, 'reversal', 'POST', `${prepaid}/reversals`, {
    reference: 'bots-1',
    reason: 'Bots',
    event_ids: ['click-1'],
  });
  await remember(site, 'fee', 'POST', `/advertisers/${made.onCredit.id}/fees`, {
    amount: '150',
    reference: 'newsletter',
    description: 'Newsletter',
    campaign_id: made.views.id,
  });
  await remember(site, 'voided', 'POST', `${prepaid}/payments`, {
    amount: '1000',
    reference: 'wire-2',
  });
  await site.call('POST', `${prepaid}/payments/${made.voided.id}/void`, { reason: 'Chargeback' });
  await remember(site, 'refund', 'POST', `${prepaid}/refunds`, {
    amount: '10',
    reference: 'refund-1',
    reason: 'Paid too much',
  });
}

/** January is invoiced and corrected. February is left open. */
export async function february(site: Business) {
  const { made } = site;
  const prepaid = `/advertisers/${made.prepaid.id}`;
  await site.call('POST', '/invoice-runs', { month: '2026-01' });
  [made.invoice] = (await site.call('GET', `/invoices?advertiser_id=${made.onCredit.id}`)).data;
  await remember(site, 'creditNote', 'POST', `/invoices/${made.invoice.id}/credit-notes`, {
    amount: '15',
    reference: 'goodwill',
    reason: 'Goodwill',
  });
  await site.call('POST', `/advertisers/${made.onCredit.id}/payments`, {
    amount: '100',
    reference: 'wire-3',
    invoice_id: made.invoice.id,
  });
  await site.call('POST', `${prepaid}/reversals`, {
    reference: 'bots-2',
    reason: 'Bots, found late',
    event_ids: ['click-3'],
  });
  await site.call('POST', `${prepaid}/fees`, {
    amount: '12.50',
    reference: 'design',
    description: 'Banner design',
    invoice_now: true,
  });
  await site.call('PATCH', `/campaigns/${made.clicks.id}`, { rate: '0.50', budget_total: '600' });
  await site.call('POST', '/events', {
    events: [
      event('click-4', made.clicks, 'click', { quantity: 7, item: 'kettle' }),
      event('late', made.clicks, 'click', { occurred_at: '2026-01-31T12:00:00Z' }),
      event('view-3', made.views, 'impression', { quantity: 12_345 }),
    ],
  });
  await site.call('POST', `${prepaid}/promo-credits`, { amount: '0.75', reference: 'lasting' });
}

/** What is good only for a time: sessions, invitations, tracking links and idempotency keys. */
export async function march(site: Business) {
  await addCallers(site);
  await serveAds(site);
  const { made } = site;
  const keyed = (key: string) => ({ headers: { 'idempotency-key': key } });
  const advertiser = { name: 'Newcomer', country: 'AT', currency: 'EUR' };
  await remember(site, 'newcomer', 'POST', '/advertisers', advertiser, keyed('advertiser-1'));
  const campaign = {
    advertiser_id: made.prepaid.id,
    name: 'Spring',
    pricing_model: 'cpc',
    rate: '0.30',
    budget_daily: '5',
    starts_on: '2026-04-01',
  };
  await remember(site, 'spring', 'POST', '/campaigns', campaign, keyed('campaign-1'));
  const batch = { campaigns: [{ ...campaign, name: 'Summer' }] };
  await remember(site, 'batch', 'POST', '/campaigns/batch', batch, keyed('batch-1'));
}

async function addCallers(site: Business) {
  const { made } = site;
  const addKey = async (name: string, fields: object) => {
    made[name] = await site.call('POST', '/api-keys', { name, ...fields });
    site.addCaller(name, { authorization: `Bearer ${made[name].key}` });
  };
  await addKey('adServer', { role: 'ingest' });
  await addKey('advertiser', { role: 'manager', advertiser_id: made.prepaid.id });
  await addKey('revoked', { role: 'viewer' });
  await site.call('DELETE', `/api-keys/${made.revoked.id}`);

  const invite = (name: string, role: string) =>
    site.call('POST', '/users', { email: `${name}@${site.name}.test`, name, role });
  made.user = await invite('finance', 'finance');
  made.invited = await invite('viewer', 'viewer');
  const asVisitor = { as: 'visitor' };
  const token = tokenOf(made.user.link.url);
  const signIn = async (name: string, path: string, body: object) => {
    const { headers } = await site.ask(api('POST', path, body, asVisitor));
    site.addCaller(name, { cookie: /[\w-]*adtill_session=[^;]+/.exec(headers['set-cookie'])![0] });
  };
  await signIn('session', '/welcome/redeem', { token, password: PASSWORD });
  await signIn('otherSession', '/session', { email: made.user.email, password: PASSWORD });
  await site.ask(
    api('POST', '/session', { email: made.user.email, password: 'not the password' }, asVisitor),
  );
}

async function serveAds(site: Business) {
  const { made } = site;
  const linksFor = async (candidate: object, more: object) => {
    const request = { campaigns: [candidate], placement: 'home', links: 'browser', ...more };
    return (await site.call('POST', '/eligibility', request)).results[0].links;
  };
  const kettle = { id: made.clicks.id, item: 'kettle' };
  const bid = { id: made.views.id, price: '4', landing_url: 'https://cafe.test/' };
  made.links = {
    used: await linksFor(kettle, { visitor: 'visitor-1' }),
    ofSameVisitor: await linksFor(kettle, { visitor: 'visitor-1' }),
    ofOldSecret: await linksFor({ ...kettle, price: '0.45' }, {}),
  };
  await site.call('POST', '/link-secret/rotate', {});
  made.links.unused = await linksFor(kettle, { visitor: 'visitor-2' });
  made.links.usedBid = await linksFor(bid, { links: 'openrtb' });
  made.links.unusedBid = await linksFor(bid, { links: 'openrtb' });
  await site.send(visit(made.links.used.impression));
  await site.send(visit(made.links.used.click));
  await site.send(visit(filled(made.links.usedBid.billing_notice, '3.5')));
}

/** One change in each context. The caller keeps them from leaving their outboxes. */
export async function lastChanges(site: Business) {
  const { made } = site;
  await site.call('POST', `/advertisers/${made.prepaid.id}/payments`, {
    amount: '40',
    reference: 'wire-4',
  });
  await site.call('PATCH', `/campaigns/${made.clicks.id}`, { name: 'Kettles & pans' });
  await site.call('POST', '/api-keys', { name: 'reports', role: 'viewer' });
  await site.call('PATCH', `/webhooks/${made.webhook.id}`, { description: 'The books' });
}
