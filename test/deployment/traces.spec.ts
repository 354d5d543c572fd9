import { randomBytes } from 'node:crypto';
import { headers } from '@nats-io/transport-node';
import { ADMIN_KEY, ApiClient, click } from '@test/api-client';
import { useApp } from '@test/app';
import { startServer } from '@test/cli';
import { linksFor, open, servedCampaign } from '@test/links';
import { NatsServer } from '@test/nats-server';
import { startOtlpReceiver, type ReceivedSpan } from '@test/otlp-receiver';
import { QueueClient } from '@test/queue-client';

const app = useApp();

function newTrace(flags = '01') {
  const id = randomBytes(16).toString('hex');
  return { id, headers: { traceparent: `00-${id}-00f067aa0ba902b7-${flags}` } };
}

/** Runs a traced server for `work`, and gives what it had exported by the time it stopped. */
async function traced(work: (api: ApiClient) => Promise<unknown>, env = {}) {
  const receiver = await startOtlpReceiver();
  const server = await startServer({ ...app.env, ...receiver.env, ...env });
  try {
    await work(new ApiClient(server.url));
  } finally {
    await server.stop();
    await receiver.stop();
  }
  const spans = receiver.spans();
  const pathTo = (span?: ReceivedSpan): string[] =>
    span ? [...pathTo(spans.find(({ spanId }) => spanId === span.parentSpanId)), span.name] : [];
  const pathsIn = (id: string) =>
    spans.filter(({ traceId }) => traceId === id).map((span) => pathTo(span).join(' > '));
  return { spans, pathsIn, requests: receiver.requests };
}

it('traces a request and a message through the use case to the SQL', async () => {
  const campaign = await servedCampaign(app.api);
  const [read, charge, message, unsampled] = [newTrace(), newTrace(), newTrace(), newTrace('00')];
  const broker = await new NatsServer().start();
  const { spans, pathsIn, requests } = await traced(
    async (api) => {
      await api.request('GET', `/campaigns/${campaign.id}`, undefined, read.headers);
      await api.post('/events', { events: [click(campaign.id)] }, unsampled.headers);
      await api.post('/events', { events: [click(campaign.id)] }, charge.headers);
      const queue = await QueueClient.connect(broker.url);
      const fields = headers();
      fields.set('traceparent', message.headers.traceparent);
      await queue.publish(click(campaign.id), fields);
      await queue.drained().finally(queue.close);
    },
    { NATS_URL: broker.url },
  ).finally(() => broker.remove());

  expect(pathsIn(read.id)).toContainEqual(
    expect.stringMatching(/^GET \/api\/v1\/campaigns\/:\w+ > GetCampaign > SELECT$/),
  );
  expect(pathsIn(charge.id)).toContain('POST /api/v1/events > ChargeEvents > ChargeBatch > COMMIT');
  expect(pathsIn(message.id)).toContain('process > ChargeEvents > ChargeBatch > COMMIT');
  expect(pathsIn(unsampled.id)).toEqual([]);
  expect(spans.find(({ name }) => name === 'POST /api/v1/events')?.attributes).toMatchObject({
    'service.name': 'adtill',
    'http.response.status_code': 200,
  });
  expect(new Set(requests.map(({ path }) => path))).toEqual(new Set(['/v1/traces']));
});

it('links a shared transaction with every request that it served', async () => {
  const { id } = await servedCampaign(app.api);
  const { spans } = await traced(
    (api) => Promise.all(Array.from({ length: 40 }, () => api.send(click(id)))),
    { OTEL_SERVICE_NAME: 'ads' },
  );
  const batches = spans.filter(({ name }) => name === 'ChargeBatch');
  const requests = spans.filter(({ name }) => name === 'ChargeEvents');
  expect(new Set(requests.map(({ traceId }) => traceId)).size).toBe(40);
  expect(batches.length).toBeLessThan(40);
  for (const { spanId, links, attributes } of requests) {
    const serving = batches.filter((batch) => batch.links.some((link) => link.spanId === spanId));
    expect(serving).toHaveLength(1);
    expect(links).toMatchObject([{ spanId: serving[0]!.spanId }]);
    expect(attributes['service.name']).toBe('ads');
  }
});

it('exports nothing that a caller sent, even of a failure', async () => {
  const visitor = newTrace();
  const secrets = [ADMIN_KEY, 'hush'];
  const { spans, requests } = await traced(async (api) => {
    const campaign = await servedCampaign(api, { name: 'hush', external_id: 'hush' });
    const { click: link } = await linksFor(api, { id: campaign.id });
    const { pathname, search, searchParams } = new URL(link);
    await open(api.url + pathname + search, { headers: visitor.headers });
    await api.send(click(campaign.id, { id: 'hush-1', item: 'hush' }));
    await api.createCampaign(campaign.advertiser_id, { external_id: 'hush' }).catch(() => {});
    await api.get(`/advertisers/${campaign.advertiser_id}/events/hush-1?hush=hush`);
    await api.get('/hush');
    const browser = new ApiClient(api.url, null);
    await browser.request('GET', '/campaigns', undefined, { cookie: 'adtill_session=hush' });
    secrets.push(
      searchParams.get('t')!,
      campaign.id,
      campaign.advertiser_id,
      (await api.as('ingest')).key!,
    );
  });
  expect(spans.map(({ name }) => name)).toEqual(expect.arrayContaining(['ChargeLink', 'INSERT']));
  expect(spans.map(({ attributes }) => attributes['error.type'])).toContain('external_id_taken');
  expect(spans.map(({ traceId }) => traceId)).not.toContain(visitor.id);
  const exported = requests.map(({ body }) => body).join();
  expect(secrets.filter((secret) => exported.includes(secret))).toEqual([]);
});

it('bills, and stops cleanly, while the collector refuses its traces', async () => {
  const { id } = await servedCampaign(app.api);
  const receiver = await startOtlpReceiver();
  receiver.refuse();
  const server = await startServer({ ...app.env, ...receiver.env });
  const results = await new ApiClient(server.url).send(click(id));
  const { status, stderr } = await server.stop().finally(receiver.stop);
  expect(results).toMatchObject([{ status: 'recorded' }]);
  expect(status).toBe(0);
  expect(stderr).toContain('traces were not exported');
});

it('loads no library for traces, metrics or the queue while they are off', async () => {
  const server = await startServer({ ...app.env, NODE_DEBUG: 'module' });
  const { stderr } = await server.stop();
  const loaded = new Set(
    stderr.match(/node_modules\/(pino|@opentelemetry|prom-client|@nats-io)\//g),
  );
  expect([...loaded]).toEqual(['node_modules/pino/']);
});
