import { PASSWORD, tokenOf } from '@test/cookie-client';
import { SELLER } from '@test/finance';
import { filled } from '@test/links';
import type { Question } from '../exchange';
import { api, visit, type Business } from './business';
import { event } from './history';

const PERIOD = 'from=2026-01-01&to=2026-03-31';

const get = (path: string, as = 'admin') => api('GET', path, undefined, { as });
const inBothFormats = (path: string) => [get(path), get(`${path}&format=csv`)];

/** What is asked after the upgrade, in order. Call it while the history's server still runs. */
export async function questionsFor(site: Business): Promise<Question[]> {
  const { made } = site;
  const prepaid = `/advertisers/${made.prepaid.id}`;
  const first = [
    get('/activity?limit=200'),
    get(`/webhooks/${made.webhook.id}/deliveries`),
    ...['/advertisers', '/campaigns', '/seller', '/api-keys', '/webhooks'].map((path) => get(path)),
  ];
  const click = api('POST', '/events', { events: [event('click-5', made.clicks, 'click')] });
  if (site.history === 'short')
    return [...first, ...made.repeats, click, get(`${prepaid}/account`)];
  return [
    ...first,
    ...(await readBooks(site)),
    ...readAsOthers(site),
    ...made.repeats,
    ...openLinks(site),
    click,
    ...goOnBilling(site),
    ...administer(site),
  ];
}

async function readBooks(site: Business) {
  const { made } = site;
  const prepaid = `/advertisers/${made.prepaid.id}`;
  const documents = async (kind: string) => {
    const paths = (await site.call('GET', kind)).data.map(({ id }: any) => `${kind}/${id}`);
    return [kind, ...paths.flatMap((path: string) => [path, `${path}/ubl`]), `${paths[0]}/pdf`];
  };
  const paths = [
    prepaid,
    ...[made.prepaid, made.onCredit, made.inYen].flatMap(({ id }) =>
      ['account', 'ledger'].map((part) => `/advertisers/${id}/${part}`),
    ),
    ...['payments', 'refunds', 'promo-credits', 'fees', 'reversals'].map((p) => `${prepaid}/${p}`),
    ...['click-1', 'over-budget', 'late'].map((id) => `${prepaid}/events/${id}`),
    `/advertisers/${made.onCredit.id}/payments`,
    `/advertisers/${made.onCredit.id}/fees`,
    `/campaigns/${made.clicks.id}`,
    `/campaigns/${made.deleted.id}`,
    `/campaigns?limit=1&cursor=${(await site.call('GET', '/campaigns?limit=2')).next_cursor}`,
    `/campaigns/${made.views.id}/events`,
    `/reports/spend?${PERIOD}&group_by=item`,
    `/reports/spend?${PERIOD}&group_by=placement`,
    `/reports/spend?${PERIOD}&group_by=day`,
    ...(await documents('/invoices')),
    ...(await documents('/credit-notes')),
    '/rate-card',
    '/users',
    `/webhooks/${made.disabledWebhook.id}/deliveries`,
  ];
  return [
    ...['/livez', '/healthz', '/readyz'].map((path) => ({ method: 'GET', path, as: 'visitor' })),
    ...paths.map((path) => get(path)),
    ...[
      `/campaigns/${made.clicks.id}/events?${PERIOD}`,
      `${prepaid}/statement?${PERIOD}`,
      `/reports/spend?${PERIOD}&group_by=campaign`,
      ...['receivables', 'trial-balance', 'journal'].map((name) => `/reports/${name}?${PERIOD}`),
    ].flatMap(inBothFormats),
  ];
}

function readAsOthers({ made }: Business) {
  const campaigns = [
    'clicks',
    'views',
    'sales',
    'spent',
    'paused',
    'archived',
    'deleted',
    'spring',
  ];
  const candidates = campaigns.map((name) => ({ id: made[name].id }));
  return [
    ...['session', 'advertiser', 'revoked', 'visitor'].map((as) => get('/me', as)),
    get('/advertisers', 'advertiser'),
    get(`/campaigns/${made.views.id}`, 'advertiser'),
    get('/users', 'session'),
    api('POST', '/eligibility', { campaigns: candidates }, { as: 'adServer' }),
    api('POST', '/eligibility', { campaigns: [candidates[0]], links: 'browser' }),
  ];
}

/** The spend that follows each link shows whether it was billed. */
function openLinks({ made }: Business) {
  const { used, ofSameVisitor, ofOldSecret, unused, usedBid, unusedBid } = made.links;
  const clicks = get(`/reports/spend?${PERIOD}&campaign_id=${made.clicks.id}`);
  const views = get(`/reports/spend?${PERIOD}&campaign_id=${made.views.id}`);
  return [
    ...[used.impression, used.click, ofSameVisitor.click].map(visit),
    clicks,
    ...[unused.impression, unused.click, ofOldSecret.click].flatMap((link) => [
      visit(link),
      clicks,
    ]),
    ...[usedBid, unusedBid].flatMap((bid) => [visit(filled(bid.billing_notice, '3.75')), views]),
  ];
}

function goOnBilling({ made }: Business) {
  const prepaid = `/advertisers/${made.prepaid.id}`;
  const onCredit = `/advertisers/${made.onCredit.id}`;
  const events = [
    event('click-1', made.clicks, 'impression'),
    event('at-old-rate', made.clicks, 'click', {
      served_at: '2026-02-03T09:00:00Z',
      occurred_at: '2026-02-03T11:00:00Z',
    }),
    event('still-over-budget', made.spent, 'click'),
    event('view-4', made.views, 'impression', { quantity: 777 }),
    event('sale-2', made.sales, 'conversion', { value: '5400' }),
    event('unknown', made.deleted, 'click'),
  ];
  const asFinance = { as: 'session' };
  return [
    api('POST', '/events', { events }, { as: 'adServer' }),
    api('POST', `${prepaid}/reversals`, {
      reference: 'bots-3',
      reason: 'Bots',
      event_ids: ['click-2', 'click-4'],
    }),
    api('POST', `${onCredit}/fees`, { amount: '30', reference: 'extra', description: 'Extra' }),
    api('POST', `${prepaid}/promo-credits`, { amount: '5', reference: 'spring' }),
    api('POST', `${prepaid}/refunds`, { amount: '1', reference: 'refund-2' }),
    api('POST', `/invoices/${made.invoice.id}/credit-notes`, {
      amount: '5',
      reference: 'more-goodwill',
      reason: 'Goodwill',
    }),
    api('POST', '/invoice-runs', { month: '2026-01' }, asFinance),
    api('POST', '/invoice-runs', { month: '2026-02' }, asFinance),
    api('POST', `${onCredit}/payments`, { amount: '200', reference: 'wire-5' }, asFinance),
    api('POST', `${prepaid}/payments/${made.voided.id}/void`, { reason: 'Chargeback' }),
    get('/invoices'),
    get('/credit-notes'),
    get(`${prepaid}/account`),
    get(`${onCredit}/account`),
    get(`/reports/trial-balance?${PERIOD}`),
  ];
}

/** The routes that are left, on the records of the release. */
function administer({ made }: Business) {
  const asVisitor = { as: 'visitor' };
  const token = tokenOf(made.invited.link.url);
  const newcomer = `/advertisers/${made.newcomer.id}`;
  const spring = `/campaigns/${made.spring.id}`;
  const webhook = `/webhooks/${made.webhook.id}`;
  const asRead = { headers: { 'if-match': `"${made.spring.version}"` } };
  const passwords = { current_password: PASSWORD, new_password: `${PASSWORD}, changed` };
  return [
    api('PATCH', spring, { budget_daily: '8' }, { ...asRead, as: 'advertiser' }),
    api('PATCH', spring, { budget_daily: '9' }, asRead),
    api('PATCH', spring, { rate: '0.10' }, { as: 'advertiser' }),
    api('PUT', spring, { name: 'Easter', rate: '0.35', budget_total: '80' }),
    api('POST', `${spring}/pause`),
    api('POST', `/campaigns/${made.paused.id}/resume`),
    api('POST', `${spring}/archive`),
    api('DELETE', `/campaigns/${made.batch.results[0].campaign.id}`),
    api('POST', '/advertisers', {
      name: 'Twin',
      country: 'DE',
      currency: 'EUR',
      external_id: 'mueller',
    }),
    api('PATCH', newcomer, { external_id: 'newcomer' }),
    api('PUT', newcomer, { name: 'Latecomer', country: 'AT' }),
    api('PATCH', `${newcomer}/account`, { credit_limit: '10', address: null }),
    api('DELETE', newcomer),
    api('PUT', '/rate-card/EUR/cpm', { rate: '2' }),
    api('DELETE', '/rate-card/EUR/cpc'),
    api('PUT', '/seller', { ...SELLER, invoice_prefix: 'AD-' }),
    api('POST', '/link-secret/rotate', { revoke_old: true }),
    visit(made.links.used.click),
    api('POST', `${webhook}/test`),
    api('POST', `${webhook}/deliveries/${made.pendingDelivery.id}/replay`),
    api('PATCH', webhook, { enabled: false }),
    api('POST', '/webhooks', { url: made.webhook.url, enabled: false }),
    api('DELETE', `/webhooks/${made.disabledWebhook.id}`),
    api('POST', '/api-keys', { name: 'new', role: 'viewer' }),
    api('DELETE', `/api-keys/${made.adServer.id}`),
    api('POST', '/session', { email: made.user.email, password: PASSWORD }, asVisitor),
    api('POST', '/welcome/inspect', { token }, asVisitor),
    api('POST', '/welcome/redeem', { token, password: PASSWORD }, asVisitor),
    api('DELETE', '/session', undefined, { as: 'otherSession' }),
    api('PUT', '/me/password', passwords, { as: 'session' }),
    api('POST', '/users', { email: 'manager@shop.test', name: 'manager', role: 'manager' }),
    api('PATCH', `/users/${made.invited.id}`, { role: 'manager' }),
    api('POST', `/users/${made.invited.id}/password-link`),
    api('DELETE', `/users/${made.invited.id}`),
  ];
}
