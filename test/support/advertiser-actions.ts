import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { ApiClient } from './api-client';
import type { TestApp } from './app';
import { Browser, PASSWORD, tokenOf } from './cookie-client';
import { ADDRESS } from './finance';
import { anItem } from './items';
import { LANDING_URL } from './links';
import type { StripeStandIn } from './stripe';

const oneOf = fc.constantFrom;
export const campaignNumber = oneOf(0, 0, 0, 1, 2);
/** Small, so that a few ads reach them. */
export const budgets = fc.oneof(
  fc.record({ budget_total: oneOf('0.01', '2', '5', '30'), budget_daily: oneOf(null) }),
  fc.record({ budget_total: oneOf(null, '30'), budget_daily: oneOf('0.01', '2', '5', '30') }),
);
const settings = fc.record(
  {
    rate: oneOf('0', '0.5', '1', '3'),
    starts_on: oneOf(null, '2026-01-01', '2027-01-01'),
    ends_on: oneOf(null, '2026-01-02', '2027-06-01'),
    pacing: oneOf('asap', 'even'),
    landing_url: oneOf(null, LANDING_URL),
    purchase_order: oneOf(null, 'PO-1'),
    external_id: oneOf(null, '0', '1'),
    all_items: fc.boolean(),
  },
  { requiredKeys: [] },
);
const pricing_model = oneOf('cpc', 'cpa');
const draft = fc
  .tuple(budgets, fc.oneof(settings, oneOf({}), oneOf({})), pricing_model)
  .map(([a, b, model]) => ({ name: 'Own', rate: '1', pricing_model: model, ...a, ...b }));

/** The one item of an advertiser that acts. */
export const ITEM = 'mug';
const inactiveItem = anItem(ITEM, { active: false });
const bids = fc.record({
  items: oneOf([], ...[undefined, '0', '0.5', '1'].map((bid) => [{ item: ITEM, bid }])),
});

export interface Action {
  /** As openapi.json spells it, or one of those that stand for several. */
  route: string;
  campaign?: number;
  body?: any;
}

const action = (route: string, body: fc.Arbitrary<unknown> = oneOf(undefined), weight = 1) => ({
  weight,
  arbitrary: fc.record({ route: oneOf(route), campaign: campaignNumber, body }),
});

/** All that an advertiser may do, and some things that it may only try. */
export const anyAction: fc.Arbitrary<Action> = fc.oneof(
  action('PATCH /campaigns/{id}', budgets, 12),
  action('PATCH /campaigns/{id}', settings, 4),
  action('PATCH /campaigns/{id}', fc.record({ external_id: oneOf(null, '1') })),
  action(
    'PUT /campaigns/{id}',
    draft.map((fields) => ({ ...fields, pricing_model: undefined })),
    2,
  ),
  action('PUT /campaigns/{id}/items', bids),
  action('PATCH /campaigns/{id}/items', bids),
  action('POST /campaigns', draft),
  action('POST /campaigns/batch', fc.record({ campaigns: fc.tuple(draft), dry_run: fc.boolean() })),
  action('POST /campaigns/{id}/pause', undefined, 2),
  action('POST /campaigns/{id}/resume', undefined, 2),
  action('POST /campaigns/{id}/archive'),
  action('DELETE /campaigns/{id}'),
  action('PATCH /advertisers/{advertiser_id}', oneOf({ country: 'US' })),
  action('DELETE /advertisers/{advertiser_id}'),
  action(
    'PATCH /advertisers/{advertiser_id}/account',
    oneOf({ billing_email: 'ap@shop.test' }, { address: ADDRESS }, { credit_limit: '99' }),
    2,
  ),
  action('pause and resume'),
  action('read everything'),
  action('sign in and out'),
  action('pay by card and dispute it'),
);

/** What an advertiser may do to its place in auctions. */
export const biddingAction: fc.Arbitrary<Action> = fc.oneof(
  action('PUT /campaigns/{id}/items', bids),
  action('PATCH /campaigns/{id}/items', fc.oneof(bids, oneOf({ items: [], remove: [ITEM] }))),
  action('PATCH /campaigns/{id}', fc.record({ all_items: fc.boolean() })),
  action('PATCH /campaigns/{id}', fc.record({ rate: oneOf('0.5', '3') })),
  action('PUT /advertisers/{advertiser_id}/items', oneOf({ items: [inactiveItem] })),
);

/** The routes that let an advertiser's manager in, found by asking each. */
export async function routesOpenToAdvertisers({ api, url }: TestApp) {
  const { paths } = (await (await fetch(`${url}/openapi.json`)).json()) as any;
  const { id } = await api.createAdvertiser();
  const scoped = await api.as('manager', id);
  const open = [];
  for (const pattern of Object.keys(paths).filter((path) => path.startsWith('/api/v1/'))) {
    const route = pattern.slice('/api/v1'.length);
    const path = route.replace('{advertiser_id}', id).replace(/{\w+}/g, randomUUID());
    for (const method of Object.keys(paths[pattern]).map((each) => each.toUpperCase())) {
      const { status } = await scoped.request(method, path);
      if (status !== 403) open.push(`${method} ${route}`);
    }
  }
  return open;
}

/** An advertiser's manager at work. */
export class Manager {
  constructor(
    private readonly app: TestApp,
    private readonly scoped: ApiClient,
    readonly advertiserId: string,
    /** Those that it creates are added. */
    readonly campaignIds: string[],
    private readonly routes: { open: string[]; exercised: Set<string> },
    private readonly stripe: StripeStandIn,
  ) {}

  campaignId(number = 0) {
    return this.campaignIds[number % this.campaignIds.length]!;
  }

  /** External ids are unique among all advertisers. */
  externalId(name: string | number) {
    return `${this.advertiserId}-${name}`;
  }

  async perform({ route, campaign, body }: Action) {
    if (route === 'sign in and out') return this.signInAndOut();
    if (route === 'pay by card and dispute it') return this.payAndDispute();
    if (route === 'pause and resume') {
      for (const step of ['pause', 'resume'])
        await this.call(`POST /campaigns/{id}/${step}`, undefined, campaign);
      return;
    }
    if (route === 'read everything') {
      const reads = this.routes.open.filter((each) => each.startsWith('GET '));
      await Promise.all(reads.map((read) => this.call(read, undefined, campaign)));
      return;
    }
    const own = ({ external_id, ...fields }: any) => ({
      ...fields,
      external_id: external_id && this.externalId(external_id),
      ...(route.includes('/campaigns') && { advertiser_id: this.advertiserId }),
    });
    const isTerms = body && !body.items;
    const sent = body?.campaigns
      ? { ...body, campaigns: body.campaigns.map(own) }
      : isTerms
        ? own(body)
        : body;
    const answer = await this.call(route, sent, campaign);
    if (answer.status === 201) this.campaignIds.push(answer.body.id);
  }

  private async payAndDispute() {
    const own = (route: string, body?: object) =>
      this.call(route.replace(' ', ' /advertisers/{advertiser_id}'), body);
    const { id, url } = (await own('POST /checkouts', { amount: '50', save_card: true })).body;
    const { intent } = this.stripe.pay(url);
    await this.scoped.ok('POST', `/card-payments/${id}/check`);
    this.routes.exercised.add('POST /card-payments/{id}/check');
    await own('PUT /auto-top-up', { below: '500', amount: '50', monthly_limit: '500' });
    await own('DELETE /auto-top-up');
    await own('DELETE /card');
    this.stripe.dispute(intent.id);
    await this.stripe.deliver(this.app.url);
  }

  private async signInAndOut() {
    const email = `${randomUUID()}@shop.test`;
    const user = { email, name: 'Ada', role: 'manager', advertiser_id: this.advertiserId };
    const { id } = await this.app.api.ok('POST', '/users', user);
    const token = tokenOf((await this.app.api.ok('POST', `/users/${id}/password-link`)).url);
    const browser = new Browser(this.app.url);
    const call = (route: string, body?: object) => this.call(route, body, 0, browser);
    await call('POST /welcome/inspect', { token });
    await call('POST /welcome/redeem', { token, password: PASSWORD });
    await call('POST /session', { email, password: PASSWORD });
    await call('PUT /me/password', { current_password: PASSWORD, new_password: `${PASSWORD}!` });
    await call('DELETE /session');
    await call('POST /welcome/forgot-password', { email });
    const path = `/advertisers/${this.advertiserId}/sign-in-links`;
    const { url } = await this.app.api.ok('POST', path, { email, role: 'manager' });
    await call('POST /session/link', { token: tokenOf(url) });
  }

  private async call(route: string, body: unknown, campaign?: number, client = this.scoped) {
    const [method, pattern] = route.split(' ');
    const path = pattern!
      .replace('{advertiser_id}', this.advertiserId)
      .replace(/{\w+}/g, this.campaignId(campaign));
    const answer = await client.request(method!, path, body);
    if (answer.status >= 500) throw new Error(`${route} gave ${answer.status}`);
    // A write counts only once it has taken effect.
    if (method === 'GET' || answer.status < 300) this.routes.exercised.add(route);
    return answer;
  }
}
