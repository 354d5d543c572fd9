import { ApiClient, click } from '@test/api-client';
import { useApp } from '@test/app';
import { startServer } from '@test/cli';
import { linksFor, onServer, open, servedCampaign } from '@test/links';
import { metricsAt, metricsOf } from '@test/metrics';
import { NatsServer } from '@test/nats-server';
import { QueueClient } from '@test/queue-client';
import { eventually, lockOf, until, whileHolding } from '@test/waiting';
import { Metrics } from '../../apps/cli/src/telemetry/metrics';

const app = useApp();
const broker = new NatsServer();
let server: Awaited<ReturnType<typeof startServer>>;
let api: ApiClient;

const scrape = () => metricsOf(server);

beforeAll(async () => {
  await broker.start();
  server = await startServer({ ...app.env, ADTILL_METRICS_PORT: '0', NATS_URL: broker.url });
  api = new ApiClient(server.url);
});
afterAll(async () => {
  await server.stop();
  await broker.remove();
});

it('shows metrics on a loopback port of their own', async () => {
  expect(server.output.stdout).toContain('Metrics are at http://127.0.0.1:');
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
});

it('counts events by outcome, over HTTP or the queue, with batches and latency', async () => {
  const { id } = await servedCampaign(api, { budget_total: '2' });
  const first = click(id);
  await api.send(first, click(id), click(id), first, { ...first, quantity: 2 });
  const queue = await QueueClient.connect(broker.url);
  await queue.publish({ events: [first, {}] });
  await queue.drained().finally(queue.close);

  expect(await scrape()).toMatchObject({
    'events_total{status="recorded",reason=""}': 2,
    'events_total{status="recorded",reason="budget_total_exceeded"}': 1,
    'events_total{status="duplicate",reason=""}': 2,
    'events_total{status="rejected",reason="id_conflict"}': 1,
    'events_total{status="rejected",reason="invalid"}': 1,
    charge_batch_events_count: 2,
    charge_batch_events_sum: 6,
    charge_batch_duration_seconds_count: 2,
    'http_request_duration_seconds_count{method="POST",route="/api/v1/events",status="200"}': 1,
    queue_connected: 1,
    'queue_messages{state="waiting"}': 0,
    'queue_messages{state="dead"}': 1,
  });
});

it('shows what waits behind a lock, and the retries that follow', async () => {
  const { id, advertiser_id } = await servedCampaign(api);
  const { retries_total } = await scrape();
  const waiting = await whileHolding(app.pool, lockOf(advertiser_id), async () => {
    const work = [api.send(click(id), click(id)), api.pay(advertiser_id, '1')];
    await until(async () => (await scrape()).retries_total > retries_total);
    await until(async () => (await scrape()).pool_in_use >= 2);
    expect(await scrape()).toMatchObject({ charge_queue_events: 2, pool_size: 10 });
    return work;
  });
  await Promise.all(waiting);
  await until(async () => (await scrape()).pool_in_use === 0);
  expect((await scrape()).charge_queue_events).toBe(0);
});

// After the exact counts, because a slow charge is also spooled, and comes again as a duplicate.
it('counts the event of a link too', async () => {
  const recorded = async () => (await scrape())['events_total{status="recorded",reason=""}'];
  const { click: link } = await linksFor(api, { id: (await servedCampaign(api)).id });
  const before = await recorded();
  await open(onServer(server.url, link));
  await eventually(async () => expect(await recorded()).toBe(before + 1));
});

it('shows how long changes have waited in an outbox', async () => {
  const lag = async () => (await scrape())['outbox_lag_seconds{context="catalog"}'];
  await until(async () => (await lag()) === 0);
  await whileHolding(app.pool, 'LOCK activity.entries', async () => {
    await api.createAdvertiser();
    await until(async () => (await lag()) > 0.5);
    expect(await lag()).toBeLessThan(60);
  });
  await until(async () => (await lag()) === 0);
});

it('shows a reversal that cannot finish', async () => {
  const { id, advertiser_id } = await servedCampaign(api);
  const months = ['01', '02', '03', '04'];
  const events = months.map((month) => click(id, { occurred_at: `2026-${month}-10T12:00:00Z` }));
  await api.send(...events);
  const asked = { reference: 'r', reason: 'Bots', event_ids: events.map((event) => event.id) };
  const { answer } = await whileHolding(
    app.pool,
    'LOCK billing.reversals IN SHARE MODE',
    async () => {
      const answer = api.post(`/advertisers/${advertiser_id}/reversals`, asked);
      await until(async () => (await scrape()).reversal_lag_seconds > 0);
      expect((await scrape()).reversals_unfinished).toBe(1);
      return { answer };
    },
  );
  await answer;
  await api.ok('POST', `/advertisers/${advertiser_id}/reversals`, asked);
  expect(await scrape()).toMatchObject({ reversals_unfinished: 0, reversal_lag_seconds: 0 });
});

it('still answers without the broker', async () => {
  await broker.kill();
  await until(async () => (await scrape()).queue_connected === 0);
  expect(await scrape()).not.toHaveProperty(['queue_messages{state="dead"}']);
});

it('keeps tenants apart by a label, whatever becomes of one tenant’s readings', async () => {
  const metrics = new Metrics({ host: '127.0.0.1', port: 0 });
  const readings = {
    acme: async () => [{ value: 7 }],
    failing: () => Promise.reject(new Error('down')),
    silent: () => new Promise<never>(() => {}),
  };
  for (const [tenant, read] of Object.entries(readings)) {
    const meter = metrics.meterFor(tenant);
    meter.counter({ name: 'adtill_letters_total', help: 'Letters' })(tenant.length);
    meter.gauge({ name: 'adtill_level', help: 'Level' }, read);
  }
  expect(await metricsAt(await metrics.listen()).finally(() => metrics.stop())).toEqual({
    'letters_total{tenant="acme"}': 4,
    'letters_total{tenant="failing"}': 7,
    'letters_total{tenant="silent"}': 6,
    'level{tenant="acme"}': 7,
  });
});
