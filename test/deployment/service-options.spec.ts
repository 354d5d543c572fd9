import { ADMIN_KEY, ApiClient, click } from '@test/api-client';
import { startServer } from '@test/cli';
import { join } from '@test/cookie-client';
import { beginGet, blockedBackend } from '@test/hang-up';
import { LANDING_URL, linksFor, open } from '@test/links';
import { metricsOf } from '@test/metrics';
import { NatsServer } from '@test/nats-server';
import { createDatabase } from '@test/postgres';
import { QueueClient } from '@test/queue-client';
import { PEER_KEY, Relay } from '@test/services';
import { until, whileHolding } from '@test/waiting';
import { Pool } from 'pg';

type Server = Awaited<ReturnType<typeof startServer>>;

const broker = new NatsServer();
let databases: Awaited<ReturnType<typeof createDatabase>>[];
let onBilling: Pool;
let toMain: Relay;
let main: Server;
let billing: Server;
let api: ApiClient;
let campaign: { id: string; advertiser_id: string };

beforeAll(async () => {
  databases = await Promise.all([createDatabase(), createDatabase()]);
  onBilling = new Pool({ connectionString: databases[0].url });
  toMain = await new Relay(() => main.url).listen();
  await broker.start();
  const env = {
    ADTILL_PEER_KEY: PEER_KEY,
    ADTILL_ADMIN_KEY: ADMIN_KEY,
    ADTILL_IDENTITY_URL: toMain.url,
    ADTILL_METRICS_PORT: '0',
    NATS_URL: broker.url,
  };
  const start = (contexts: string, settings: object) =>
    startServer({ ...env, ...settings }, ['--migrate', '--contexts', contexts]);
  billing = await start('billing', { DATABASE_URL: databases[0].url });
  main = await start('identity,catalog,activity', {
    DATABASE_URL: databases[1].url,
    ADTILL_BILLING_URL: billing.url,
  });
  api = new ApiClient(main.url);
  const { id } = await api.createAdvertiser();
  await new ApiClient(billing.url).pay(id, '10');
  campaign = await api.createCampaign(id);
});

afterAll(async () => {
  await Promise.all([main.stop(), billing.stop(), onBilling.end()]);
  toMain.close();
  await Promise.all([broker.remove(), ...databases.map(({ drop }) => drop())]);
});

it('serves the console, and honours its session in another service', async () => {
  expect(await (await fetch(main.url)).text()).toContain('<script');
  const { browser } = await join(api, { role: 'finance' });
  const atBilling = browser.copyAt(billing.url);
  const path = `/advertisers/${campaign.advertiser_id}/payments`;
  const payFrom = async (origin: string) =>
    (await atBilling.post(path, { amount: '1', reference: origin }, { origin })).status;
  expect(await payFrom('https://elsewhere.test')).toBe(403);
  expect((await atBilling.post(path, { amount: '1', reference: 'r' })).status).toBe(201);
  await browser.ok('DELETE', '/session');
  expect((await atBilling.get('/invoices')).status).toBe(401);
});

it('serves links beside billing, although --contexts does not name serving', async () => {
  const { id } = await api.createCampaign(campaign.advertiser_id, { landing_url: LANDING_URL });
  const { impression } = await linksFor(new ApiClient(billing.url), { id });
  expect((await open(impression, { method: 'HEAD' })).status).toBe(200);
  expect((await api.post('/eligibility', { campaigns: [{ id }] })).status).toBe(404);
});

it('stops a read in billing when catalog’s client hangs up', async () => {
  await whileHolding(onBilling, 'LOCK billing.campaigns', async () => {
    const hangUp = beginGet(main.url, `/campaigns/${campaign.id}`);
    const backend = await blockedBackend(onBilling);
    hangUp();
    await backend.untilClosed();
  });
  for (const { output } of [main, billing])
    expect(output.stdout + output.stderr).not.toMatch(/request failed|"status":503/);
});

it('takes messages in billing alone, which shows its outbox’s lag while the rest is down', async () => {
  const outboxes = Object.keys(await metricsOf(main)).filter((name) =>
    /^(outbox|queue)/.test(name),
  );
  expect(outboxes.sort()).toEqual(
    ['activity', 'catalog', 'identity'].map((name) => `outbox_lag_seconds{context="${name}"}`),
  );
  const lag = async () => (await metricsOf(billing))['outbox_lag_seconds{context="billing"}'];
  await until(async () => (await lag()) === 0);
  await main.stop();

  const queue = await QueueClient.connect(broker.url);
  await queue.publish({ events: Array.from({ length: 12 }, () => click(campaign.id)) });
  await queue.drained().finally(queue.close);
  expect(await metricsOf(billing)).toHaveProperty(
    ['events_total{status="recorded",reason=""}'],
    11,
  );
  await until(async () => (await lag()) > 0.5);
});
