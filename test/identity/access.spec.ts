import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { request } from 'node:http';
import { readConfig } from '@adtill/api';
import { createHttpAdapter, createLogger } from '@adtill/platform';
import { Controller, Get } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Test } from '@nestjs/testing';
import { ADMIN_KEY, ApiClient } from '@test/api-client';
import { useApp } from '@test/app';
import { AppModule } from '../../apps/api/src/app.module';

const READ = 'admin finance manager viewer scoped-manager scoped-viewer';
const MANAGE = 'admin manager scoped-manager';
const ANYONE = 'admin finance manager viewer ingest scoped-manager scoped-viewer';
const FINANCE = 'admin finance';
const PAY = 'admin finance manager scoped-manager';

/** Written out by hand, so that a new route fails until somebody has decided who may call it. */
const ALLOWED: Record<string, string> = {
  'POST /api-keys': 'admin',
  'GET /api-keys': 'admin',
  'DELETE /api-keys/:id': 'admin',
  'DELETE /session': ANYONE,
  'GET /me': ANYONE,
  'PUT /me/password': ANYONE,
  'POST /users': 'admin',
  'GET /users': 'admin',
  'GET /users/:id': 'admin',
  'PATCH /users/:id': 'admin',
  'DELETE /users/:id': 'admin',
  'POST /users/:id/password-link': 'admin',
  'GET /rate-card': READ,
  'PUT /rate-card/:currency/:pricing_model': 'admin manager',
  'DELETE /rate-card/:currency/:pricing_model': 'admin manager',
  'POST /advertisers': 'admin manager',
  'GET /search': READ,
  'GET /advertisers': READ,
  'GET /advertisers/attention': READ,
  'GET /advertisers/:advertiser_id': READ,
  'PUT /advertisers/:advertiser_id': 'admin manager',
  'PATCH /advertisers/:advertiser_id': 'admin manager',
  'DELETE /advertisers/:advertiser_id': 'admin manager',
  'POST /advertisers/:advertiser_id/suspend': 'admin manager',
  'POST /advertisers/:advertiser_id/unsuspend': 'admin manager',
  'POST /campaigns': MANAGE,
  'POST /campaigns/batch': MANAGE,
  'GET /campaigns': READ,
  'GET /campaigns/attention': READ,
  'GET /campaigns/:id': READ,
  'PUT /campaigns/:id': MANAGE,
  'PATCH /campaigns/:id': MANAGE,
  'DELETE /campaigns/:id': 'admin manager',
  'PUT /advertisers/:advertiser_id/items': 'admin manager',
  'GET /advertisers/:advertiser_id/items': READ,
  'PUT /campaigns/:id/items': MANAGE,
  'PATCH /campaigns/:id/items': MANAGE,
  'GET /campaigns/:id/items': READ,
  'POST /campaigns/:id/pause': MANAGE,
  'POST /campaigns/:id/resume': MANAGE,
  'POST /campaigns/:id/archive': MANAGE,
  'POST /campaigns/:id/suspend': 'admin manager',
  'POST /campaigns/:id/unsuspend': 'admin manager',
  'GET /advertisers/:advertiser_id/account': READ,
  'PATCH /advertisers/:advertiser_id/account': 'admin finance scoped-manager',
  'GET /accounts': 'admin finance manager viewer',
  'GET /accounts/attention': FINANCE,
  'POST /payments/batch': FINANCE,
  'POST /advertisers/:advertiser_id/sign-in-links': 'admin',
  'POST /advertisers/:advertiser_id/payments': FINANCE,
  'GET /advertisers/:advertiser_id/payments': READ,
  'GET /advertisers/:advertiser_id/ledger': READ,
  'GET /advertisers/:advertiser_id/events/:event_id': READ,
  'POST /advertisers/:advertiser_id/payments/:payment_id/void': FINANCE,
  'POST /advertisers/:advertiser_id/refunds': FINANCE,
  'GET /advertisers/:advertiser_id/refunds': READ,
  'POST /advertisers/:advertiser_id/promo-credits': FINANCE,
  'GET /advertisers/:advertiser_id/promo-credits': READ,
  'POST /advertisers/:advertiser_id/fees': FINANCE,
  'GET /advertisers/:advertiser_id/fees': READ,
  'POST /advertisers/:advertiser_id/fees/:fee_id/void': FINANCE,
  'POST /advertisers/:advertiser_id/promo-credits/:credit_id/void': FINANCE,
  'GET /advertisers/:advertiser_id/opening-items': READ,
  'POST /advertisers/:advertiser_id/opening-items/:item_id/void': FINANCE,
  'POST /imports/:kind': 'admin',
  'POST /imports/:kind/columns': 'admin',
  'POST /advertisers/:advertiser_id/reversals': FINANCE,
  'GET /advertisers/:advertiser_id/reversals': READ,
  'GET /advertisers/:advertiser_id/reversals/unfinished': READ,
  'POST /advertisers/:advertiser_id/checkouts': PAY,
  'GET /advertisers/:advertiser_id/card': READ,
  'DELETE /advertisers/:advertiser_id/card': PAY,
  'GET /advertisers/:advertiser_id/auto-top-up': READ,
  'PUT /advertisers/:advertiser_id/auto-top-up': MANAGE,
  'DELETE /advertisers/:advertiser_id/auto-top-up': PAY,
  'GET /card-payments': READ,
  'GET /card-payments/attention': 'admin finance manager viewer',
  'GET /card-payments/:id': READ,
  'POST /card-payments/:id/check': PAY,
  'GET /seller': 'admin finance manager viewer',
  'PUT /seller': FINANCE,
  'PATCH /seller': FINANCE,
  'POST /seller/apply-tax-rate': FINANCE,
  'GET /exchange-rates': 'admin finance manager viewer',
  'PUT /exchange-rates/:month/:currency': FINANCE,
  'POST /invoice-runs': FINANCE,
  'GET /invoices': READ,
  'GET /invoices/attention': READ,
  'GET /invoices/:id': READ,
  'POST /invoices/:id/credit-notes': FINANCE,
  'POST /invoices/:id/reissue': FINANCE,
  'POST /invoices/:id/write-offs': FINANCE,
  'POST /invoices/:id/write-offs/:write_off_id/void': FINANCE,
  'GET /invoices/:id/write-offs': 'admin finance manager viewer',
  'POST /bank-statements': FINANCE,
  'GET /bank-statements': FINANCE,
  'GET /bank-lines': FINANCE,
  'GET /bank-lines/attention': FINANCE,
  'GET /bank-lines/:id': FINANCE,
  'POST /bank-lines/:id/assign': FINANCE,
  'POST /bank-lines/:id/ignore': FINANCE,
  'POST /bank-lines/:id/reopen': FINANCE,
  'GET /books': 'admin finance manager viewer',
  'PUT /books': FINANCE,
  'GET /credit-notes': READ,
  'GET /credit-notes/:id': READ,
  'GET /invoices/:id/pdf': READ,
  'GET /invoices/:id/ubl': READ,
  'GET /credit-notes/:id/pdf': READ,
  'GET /credit-notes/:id/ubl': READ,
  'GET /campaigns/:id/events': READ,
  'GET /reports/spend': READ,
  'GET /advertisers/:advertiser_id/statement': READ,
  'GET /advertisers/:advertiser_id/open-items': READ,
  'GET /reports/sales': 'admin finance manager viewer',
  'GET /reports/tax': 'admin finance manager viewer',
  'GET /reports/reconciliation': 'admin finance manager viewer',
  'GET /reports/receivables': 'admin finance manager viewer',
  'GET /reports/trial-balance': 'admin finance manager viewer',
  'GET /reports/journal': 'admin finance manager viewer',
  'POST /events': 'admin ingest',
  'POST /eligibility': 'admin ingest',
  'POST /purchases': 'admin ingest',
  'POST /purchases/:id/returns': 'admin ingest',
  'POST /auctions': 'admin ingest',
  'GET /auction-statistics/:campaign_id': READ,
  'GET /pacing/:campaign_id': READ,
  'POST /link-secret/rotate': 'admin',
  'GET /activity/actors': 'admin finance manager viewer',
  'GET /activity': 'admin finance manager viewer',
  'GET /emails': 'admin finance manager viewer',
  'GET /emails/attention': 'admin finance manager viewer',
  'POST /emails/:id/resend': FINANCE,
  'POST /emails/resend-failed': FINANCE,
  'POST /webhooks': 'admin',
  'GET /webhooks': 'admin',
  'GET /webhooks/:id': 'admin',
  'PATCH /webhooks/:id': 'admin',
  'DELETE /webhooks/:id': 'admin',
  'POST /webhooks/:id/test': 'admin',
  'GET /webhooks/:id/deliveries': 'admin',
  'POST /webhooks/:id/deliveries/:delivery_id/replay': 'admin',
};
const OPEN = ['/livez', '/healthz', '/readyz', '/openapi.json', '/docs', '/api/v1/emails/settings'];
const CONSOLE = ['/*', '/assets/:file'];
const WAYS_IN = [
  '/session',
  '/session/link',
  '/welcome/inspect',
  '/welcome/redeem',
  '/welcome/forgot-password',
];
/** These need a signed token instead of a key. */
const LINKS = [
  'GET /links/impression',
  'GET /links/click',
  'GET /links/billing-notice',
  'POST /links/billing-notice',
  'POST /links/click',
  'POST /links/impression',
];

// Fastify announces each new server, which is the one moment to watch all its routes being added.
const routes = new Set<string>();
const watchRoutes = ({ fastify }: any) => {
  fastify.addHook('onRoute', ({ method, url }: any) => {
    for (const each of [method].flat()) if (each !== 'HEAD') routes.add(`${each} ${url}`);
  });
};
beforeAll(() => subscribe('fastify.initialization', watchRoutes));
const app = useApp();
beforeAll(() => unsubscribe('fastify.initialization', watchRoutes));

const callers: Record<string, ApiClient> = {};
let own: string;
let foreign: { advertiser: string; campaign: string };

beforeAll(async () => {
  own = (await app.api.createAdvertiser({ funds: '1' })).id;
  const advertiser = (await app.api.createAdvertiser()).id;
  foreign = { advertiser, campaign: (await app.api.createCampaign(advertiser)).id };
  for (const role of ['admin', 'finance', 'manager', 'viewer', 'ingest'])
    callers[role] = await app.api.as(role);
  for (const role of ['manager', 'viewer']) callers[`scoped-${role}`] = await app.api.as(role, own);
});

function call(
  client: ApiClient,
  route: string,
  advertiserId = own,
  id: string = randomUUID(),
  body = {},
) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(':advertiser_id', advertiserId).replace(/:\w+/g, id);
  return client.request(method, path, ['GET', 'DELETE'].includes(method) ? undefined : body);
}

it('lists every route that the server has', () => {
  const listed = [
    ...Object.keys(ALLOWED).map((route) => route.replace(' ', ' /api/v1')),
    ...WAYS_IN.map((path) => `POST /api/v1${path}`),
    ...[...OPEN, ...CONSOLE].map((path) => `GET ${path}`),
    ...LINKS,
    // It needs Stripe's signature instead of a key.
    'POST /stripe/webhook',
  ];
  expect([...routes].filter((route) => !route.startsWith('GET /docs/')).sort()).toEqual(
    listed.sort(),
  );
});

it.each(Object.entries(ALLOWED))('%s is for %s', async (route, allowed) => {
  for (const key of [null, 'adtill_unknown']) {
    const { status, headers } = await call(new ApiClient(app.url, key), route);
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  }
  const admitted = [];
  for (const [name, client] of Object.entries(callers)) {
    const { status } = await call(client, route);
    expect([200, 204, 400, 403, 404, 409]).toContain(status);
    if (status !== 403) admitted.push(name);
  }
  expect(admitted.join(' ')).toBe(allowed);
});

it.each(
  Object.keys(ALLOWED).filter((route) => route.includes(':') && ALLOWED[route].includes('scoped')),
)('%s hides other advertisers from an advertiser-scoped caller', async (route) => {
  const terms = {
    advertiser_id: foreign.advertiser,
    name: 'Mine',
    pricing_model: 'cpc',
    rate: '1',
    budget_total: '1',
  };
  const body =
    { 'PUT /campaigns/:id': terms, 'PUT /campaigns/:id/items': { items: [] } }[route] ?? {};
  const answer = await call(
    callers['scoped-manager'],
    route,
    foreign.advertiser,
    foreign.campaign,
    body,
  );
  expect(answer.status).toBe(404);
});

it('leaves other advertisers out of an advertiser-scoped caller’s lists', async () => {
  const scoped = callers['scoped-viewer'];
  expect((await scoped.get('/advertisers')).body.data).toMatchObject([{ id: own }]);
  expect((await scoped.get('/campaigns')).body.data).toEqual([]);
});

it.each([...OPEN, '/docs/swagger-ui-init.js', '/docs/swagger-ui.css'])(
  '%s needs no key',
  async (path) => {
    const response = await fetch(app.url + path);
    await response.arrayBuffer();
    expect(response.status).toBe(200);
  },
);

it('closes a route that does not say who may call it, even to an admin', async () => {
  const headers = { authorization: `Bearer ${ADMIN_KEY}` };
  @Controller()
  class Undecided {
    @Get('undecided') get() {}
  }
  const logger = createLogger('error');
  const imports = [AppModule.register(readConfig(app.env), { logger })];
  const module = await Test.createTestingModule({ imports, controllers: [Undecided] }).compile();
  const nest = module.createNestApplication<NestFastifyApplication>(createHttpAdapter(logger), {
    bodyParser: false,
  });
  await nest.init();
  nest
    .getHttpAdapter()
    .getInstance()
    .get('/past-nest', async () => ({}));
  const ofNest = await nest.inject({ url: '/undecided', headers });
  const ofFastify = await nest.inject({ url: '/past-nest', headers });
  await nest.close();
  expect([ofNest.statusCode, ofFastify.statusCode]).toEqual([403, 403]);
});

it('guards HEAD as it guards GET', async () => {
  expect((await callers.ingest.request('HEAD', '/advertisers')).status).toBe(403);
  expect((await callers.viewer.request('HEAD', '/advertisers')).status).toBe(200);
});

it.each([
  ['/events', 401],
  ['/nowhere', 404],
])('answers a POST to %s with %i before its body has come', async (path, status) => {
  const headers = { 'content-type': 'application/json', 'content-length': 1_000_000 };
  const unfinished = request(`${app.url}/api/v1${path}`, { method: 'POST', headers });
  unfinished.write('{');
  const [response] = await once(unfinished, 'response');
  unfinished.destroy();
  expect(response.statusCode).toBe(status);
  expect(response.headers['content-type']).toContain('application/problem+json');
});
