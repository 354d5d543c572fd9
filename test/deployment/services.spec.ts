import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ApiClient, click } from '@test/api-client';
import { runCli } from '@test/cli';
import { INVOICEABLE, SELLER } from '@test/finance';
import { contextOf, PEER_KEY, startServices, type Services } from '@test/services';
import { until } from '@test/waiting';

const CONTEXTS = ['identity', 'catalog', 'billing', 'serving', 'payments', 'activity'];
const folder = mkdtempSync(join(tmpdir(), 'adtill-services-'));
let services: Services;
let api: ApiClient;

beforeAll(async () => {
  services = await startServices(...CONTEXTS);
  api = services.api;
});
afterAll(async () => {
  await services.stop();
  rmSync(folder, { recursive: true });
});

function importing(what: string, lines: string[], ...options: string[]) {
  const file = join(folder, `${what}.csv`);
  writeFileSync(file, lines.join('\n'));
  return services.of('catalog').cli('import', what, file, '--json', ...options);
}

async function rowsOnBothSides() {
  const rows = [];
  const tables = {
    catalog: ['advertisers', 'campaigns', 'idempotency_keys'],
    billing: ['accounts', 'buyers', 'campaigns', 'terms'],
  };
  for (const [context, names] of Object.entries(tables))
    for (const name of names)
      rows.push(await services.of(context).sql(`SELECT * FROM ${context}.${name} ORDER BY 1, 2`));
  return [...rows, await services.of('billing').sql('SELECT id FROM billing.receipts ORDER BY 1')];
}

it.each(CONTEXTS)(
  '%s has only its own tables, and the routes that the proxy sends it',
  async (name) => {
    const service = services.of(name);
    const schemas = await service.sql(
      `SELECT DISTINCT split_part(schemaname, '_', 1) AS context FROM pg_stat_user_tables`,
    );
    expect(schemas).toEqual([{ context: name }]);
    const routesIn = ({ paths }: any) =>
      Object.keys(paths)
        .filter((path) => path.startsWith('/api/'))
        .sort();
    const all = routesIn(JSON.parse(readFileSync(join(__dirname, '../../openapi.json'), 'utf8')));
    expect(routesIn(await (await fetch(`${service.url()}/openapi.json`)).json())).toEqual(
      all.filter((path) => contextOf(path) === name),
    );
  },
);

it('runs from a new advertiser to its invoice', async () => {
  const { id } = await api.createAdvertiser({ funds: '100' });
  const manager = await api.as('manager', id);
  const campaign = await api.createCampaign(id, { budget_total: '3', starts_on: '2020-01-01' });
  const events = [1, 2, 3, 4].map(() =>
    click(campaign.id, { occurred_at: '2025-03-10T12:00:00Z' }),
  );
  const ingest = await api.as('ingest');
  expect((await ingest.send(...events)).map(({ billed }: any) => billed)).toEqual([
    '1.00',
    '1.00',
    '1.00',
    '0.00',
  ]);
  await ingest.send(...events);
  expect(await manager.patch(`/campaigns/${campaign.id}`, { budget_total: '2' })).toMatchObject({
    status: 409,
    body: { code: 'budget_below_spend' },
  });
  await manager.ok('POST', `/campaigns/${campaign.id}/pause`);
  expect(await manager.campaign(campaign.id)).toMatchObject({
    status: 'paused',
    budget_total: '3.00',
  });
  expect(await manager.account(id)).toMatchObject({ balance: '97.00' });

  await api.ok('PUT', '/seller', SELLER);
  await api.ok('PATCH', `/advertisers/${id}/account`, INVOICEABLE);
  await api.ok('POST', '/invoice-runs', { month: '2025-03' });
  expect((await api.ok('GET', '/invoices')).data).toMatchObject([{ total: '3.00' }]);

  const trail = async () => (await api.ok('GET', `/activity?advertiser_id=${id}`)).data;
  const actions = ['api_key.created', 'campaign.paused', 'invoice.issued'];
  await until(async () => {
    const found = (await trail()).map(({ action }: any) => action);
    return actions.every((action) => found.includes(action));
  });
  expect(await trail()).toContainEqual(
    expect.objectContaining({ action: 'campaign.paused', actor_name: 'manager' }),
  );
  expect(await services.of('billing').cli('verify')).toMatchObject({ status: 0 });
});

it('changes nothing on either side in a dry run', async () => {
  const { id } = await api.createAdvertiser({ external_id: 'a1' });
  await api.createCampaign(id, { external_id: 'c1' });
  const before = await rowsOnBothSides();
  const draft = {
    advertiser_id: id,
    name: 'New',
    pricing_model: 'cpc',
    rate: '1',
    budget_total: '9',
  };
  await api.ok('POST', '/campaigns/batch', { campaigns: [draft], dry_run: true });
  const runs = await Promise.all([
    importing(
      'advertisers',
      ['external_id,name,country,currency', 'a1,Renamed,DE,EUR', 'a2,New,DE,EUR'],
      '--dry-run',
    ),
    importing(
      'campaigns',
      [
        'external_id,advertiser_external_id,name,pricing_model,rate,budget_total,status',
        'c1,a1,Renamed,cpc,2,9,paused',
        'c2,a1,New,cpc,2,9,paused',
      ],
      '--dry-run',
    ),
  ]);
  for (const { stdout } of runs)
    expect(JSON.parse(stdout)).toMatchObject({ created: 1, updated: 1 });
  expect(await rowsOnBothSides()).toEqual(before);
});

it('tells billing nothing of an imported row that is refused', async () => {
  const campaign = await api.createCampaign((await api.createAdvertiser()).id, {
    external_id: 'c3',
  });
  await api.ok('POST', `/campaigns/${campaign.id}/archive`);
  const before = await rowsOnBothSides();
  const { stdout } = await importing('campaigns', ['external_id,rate,status', 'c3,2,active']);
  expect(JSON.parse(stdout)).toMatchObject({ rejected: 1 });
  expect(await rowsOnBothSides()).toEqual(before);
});

it('refuses a revoked key in another service', async () => {
  const { id, key } = await api.ok('POST', '/api-keys', { name: 'Brief', role: 'finance' });
  const status = async () => (await new ApiClient(api.url, key).get('/invoices')).status;
  expect(await status()).toBe(200);
  await api.ok('DELETE', `/api-keys/${id}`);
  await until(async () => (await status()) === 401);
});

it('moves a customer in: a row is in both services or in neither, and a dry run in none', async () => {
  await api.ok('PUT', '/seller', SELLER);
  const customers = [
    'external_id,name,country,currency,credit_limit,tax_rate',
    'whole,Whole,DE,EUR,300,7',
    'half,Half,DE,EUR,300,700',
    '',
  ];
  const upload = async (kind: string, lines: string[], query = '') =>
    api.ok('POST', `/imports/${kind}?${query}`, lines.join('\n'));
  const find = async (id: string) =>
    (await api.ok('GET', `/advertisers?external_id=${id}`)).data[0];
  const accounts = async () =>
    await services
      .of('billing')
      .sql("SELECT name, version FROM billing.buyers WHERE name IN ('Whole', 'Half')");
  const refused = {
    rejected_rows: [{ line: 3, detail: 'tax_rate must be at most 100 (per cent)' }],
  };

  expect(await upload('advertisers', customers, 'dry_run=true')).toMatchObject({
    created: 1,
    ...refused,
  });
  expect(await accounts()).toEqual([]);
  expect(await upload('advertisers', customers)).toMatchObject({ created: 1, ...refused });
  expect(await upload('advertisers', customers)).toMatchObject({ unchanged: 1 });
  const raised = ['external_id,credit_limit', 'whole,400', ''];
  expect(await upload('advertisers', raised, 'dry_run=true')).toMatchObject({ updated: 1 });
  expect(
    await upload('advertisers', ['external_id,name,tax_rate', 'whole,Renamed,700', '']),
  ).toMatchObject({ rejected: 1 });
  expect([await find('half'), await accounts()]).toEqual([
    undefined,
    [{ name: 'Whole', version: 2 }],
  ]);
  expect(await upload('advertisers', raised)).toMatchObject({ updated: 1 });

  const opening = [
    'advertiser_external_id,number,issued_on,due_on,amount_due',
    'whole,RE-5,2026-01-05,2026-02-05,100',
    '',
  ];
  expect(JSON.parse((await importing('opening', opening, '--dry-run')).stdout)).toMatchObject({
    created: 1,
  });
  expect(await upload('opening', opening)).toMatchObject({ created: 1 });
  const { id, name } = await find('whole');
  expect([name, await api.account(id)]).toMatchObject([
    'Whole',
    { credit_limit: '400.00', tax_rate: '7', balance: '-100.00' },
  ]);
  expect((await services.of('billing').cli('verify')).status).toBe(0);
});

it('searches, and counts what needs attention, with billing and without it', async () => {
  const { id } = await api.createAdvertiser({ name: 'Tilia' });
  await api.ok('PATCH', `/advertisers/${id}/account`, { legal_name: 'Lindenblüte GmbH' });
  const campaign = await api.createCampaign(id, { name: 'Tilia in June' });
  await api.send(click(campaign.id, { id: 'tilia' }));
  const own = await api.as('viewer', id);
  const found = async (q: string) =>
    (await own.ok('GET', `/search?q=${q}`)).data.map(({ results, complete }: any) => [
      results.length,
      complete,
    ]);
  const listed = async (path: string) => (await own.ok('GET', path)).data.map((row: any) => row.id);

  expect(await found('tilia')).toEqual([1, 1, 0, 0, 1].map((count) => [count, true]));
  expect(await listed('/advertisers?search=lindenblute')).toEqual([id]);
  expect(await listed('/campaigns?delivery=out_of_funds')).toEqual([campaign.id]);
  expect(await listed('/campaigns?delivery=running&search=nothing')).toEqual([]);
  expect(await own.ok('GET', '/campaigns/attention')).toMatchObject({
    out_of_funds: { count: 1, data: [{ id: campaign.id }] },
    suspended: { count: 0 },
  });
  for (const kind of [
    'advertisers',
    'invoices',
    'accounts',
    'card-payments',
    'bank-lines',
    'emails',
  ])
    await api.ok('GET', `/${kind}/attention`);

  await services.of('billing').kill();
  try {
    expect(await found('tilia')).toEqual([
      [1, false],
      [1, true],
      [0, false],
      [0, false],
      [0, false],
    ]);
    expect(await listed('/advertisers')).toEqual([id]);
    await api.ok('GET', '/advertisers/attention');
    // An error, because a shorter list would pass for the whole answer.
    for (const path of [
      '/advertisers?search=tilia',
      '/campaigns?delivery=running',
      '/campaigns/attention',
    ])
      expect(await own.get(path)).toMatchObject({
        status: 503,
        body: { code: 'service_unavailable' },
      });
  } finally {
    await services.of('billing').start();
  }
});

it('goes on charging while catalog is down', async () => {
  const { id } = await api.createAdvertiser({ funds: '10' });
  const campaign = await api.createCampaign(id);
  const ingest = await api.as('ingest');
  await services.of('catalog').kill();
  expect(await ingest.send(click(campaign.id))).toMatchObject([{ billed: '1.00' }]);
  expect(
    await api.post('/api-keys', { name: 'x', role: 'viewer', advertiser_id: id }),
  ).toMatchObject({
    status: 503,
    body: { code: 'service_unavailable' },
  });
});

it.each([
  [{ ADTILL_PEER_KEY: PEER_KEY }, 'ADTILL_IDENTITY_URL must be set'],
  [{ ADTILL_IDENTITY_URL: 'http://identity.invalid' }, 'ADTILL_PEER_KEY must be set'],
  [{ ADTILL_PEER_KEY: 'short' }, 'ADTILL_PEER_KEY must be 32 or more'],
])('does not start with only %j', async (env, message) => {
  expect(
    await runCli(['serve', '--contexts', 'billing'], { ADTILL_DATA_DIR: folder, ...env }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
