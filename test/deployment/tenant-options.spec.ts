import { click } from '@test/api-client';
import { beginGet, blockedBackend, untilBlocked } from '@test/hang-up';
import { servedCampaign } from '@test/links';
import { metricsOf } from '@test/metrics';
import { NatsServer } from '@test/nats-server';
import { startOtlpReceiver } from '@test/otlp-receiver';
import { QueueClient } from '@test/queue-client';
import { startPrimaryAndStandby } from '@test/standby';
import { keyOf, startTenants, type TenantHost } from '@test/tenants';
import { until, whileHolding } from '@test/waiting';
import { Pool } from 'pg';

const NAMES = ['acme', 'globex'];
const broker = new NatsServer();
let servers: Awaited<ReturnType<typeof startPrimaryAndStandby>>;
let collector: Awaited<ReturnType<typeof startOtlpReceiver>>;
let onPrimary: Pool;
let onStandby: Pool;
let host: TenantHost;
let queues: QueueClient[];
let campaigns: { id: string }[];

beforeAll(async () => {
  [servers, collector] = await Promise.all([
    startPrimaryAndStandby(),
    startOtlpReceiver(),
    broker.start(),
  ]);
  const [primary, standby] = [servers.primary.url('postgres'), servers.standby.url('postgres')];
  onPrimary = new Pool({ connectionString: primary });
  onStandby = new Pool({ connectionString: standby });
  host = await startTenants(NAMES, {
    DATABASE_URL: primary,
    DATABASE_REPLICA_URL: standby,
    DATABASE_POOL_SIZE: '4',
    NATS_URL: broker.url,
    ADTILL_METRICS_PORT: '0',
    ...collector.env,
    OTEL_BSP_SCHEDULE_DELAY: '50',
  });
  queues = await Promise.all(NAMES.map((name) => QueueClient.connect(broker.url, name)));
  campaigns = await Promise.all(host.tenants.map(({ api }) => servedCampaign(api)));
});

afterAll(async () => {
  await Promise.all([host.stop(), onPrimary.end(), onStandby.end()]);
  await Promise.all(queues.map(({ close }) => close()));
  await Promise.all([broker.remove(), collector.stop(), servers.stop()]);
});

it('bills from each tenant’s own subject, and buries what names another’s campaign', async () => {
  const [ours, theirs] = campaigns.map(({ id }) => click(id, { id: 'same-id' }));
  expect(queues[0].names.subject).toBe('adtill.acme.events');
  await queues[0].publish({ events: [ours, click(ours.campaign_id), click(theirs.campaign_id)] });
  await queues[1].publish(theirs);
  await Promise.all(queues.map((queue) => queue.drained()));

  expect(await metricsOf(host.server)).toMatchObject({
    'events_total{tenant="acme",status="recorded",reason=""}': 2,
    'events_total{tenant="globex",status="recorded",reason=""}': 1,
    'queue_messages{tenant="acme",state="dead"}': 1,
    'queue_messages{tenant="globex",state="dead"}': 0,
  });
  expect(await queues[0].takeDeadLetters()).toMatchObject([{ reason: 'unknown_campaign' }]);
});

it('reads each tenant’s own rows from the standby, on at most two connections', async () => {
  const [{ position }] = (await onPrimary.query('SELECT pg_current_wal_flush_lsn() position')).rows;
  const caughtUp = `SELECT WHERE pg_last_wal_replay_lsn() >= '${position}'`;
  await until(async () => (await onStandby.query(caughtUp)).rowCount);
  const clicksOf = async (index: number) =>
    (await host.tenants[index].api.ok('GET', '/reports/spend?group_by=none')).data[0].clicks;
  const turns = Array.from({ length: 20 }, (_, turn) => turn % 2);
  expect(await Promise.all(turns.map(clicksOf))).toEqual(turns.map((index) => [2, 1][index]));

  const { rows } = await onStandby.query(`
    SELECT application_name AS name, count(*) <= 2 AS fits FROM pg_stat_activity
    WHERE application_name LIKE 'Adtill%' GROUP BY 1 ORDER BY 1`);
  expect(rows).toEqual(NAMES.map((name) => ({ name: `Adtill ${name}`, fits: true })));
});

it('labels every span and series with its tenant, the standby’s too', async () => {
  const onReplica = () =>
    collector.spans().filter(({ attributes }) => attributes['adtill.pool'] === 'replica');
  await until(() => new Set(onReplica().map(({ attributes: a }) => a['adtill.tenant'])).size === 2);
  const spans = collector.spans();
  for (const { traceId, attributes } of spans) {
    const tenant = attributes['adtill.tenant'];
    expect(NAMES).toContain(tenant);
    expect(spans.find((span) => span.traceId === traceId)!.attributes['adtill.tenant']).toBe(
      tenant,
    );
    expect(attributes['db.query.text'] ?? '').not.toContain(NAMES.find((name) => name !== tenant));
  }
  const metrics = await metricsOf(host.server);
  expect(Object.keys(metrics).filter((series) => !series.includes('tenant="'))).toEqual([]);
  expect(metrics).toHaveProperty(['replica_pool_in_use{tenant="acme"}'], 0);
});

it('stops the read of a client that hangs up at the front door, and not its neighbour’s', async () => {
  const [acme, globex] = host.tenants;
  const lock = 'LOCK acme_catalog.advertisers, globex_catalog.advertisers';
  const [patient] = await whileHolding(onPrimary, lock, async () => {
    const hangUp = beginGet(acme.url, '/advertisers', keyOf('acme'));
    const backend = await blockedBackend(onPrimary);
    const patient = globex.api.get('/advertisers');
    await untilBlocked(onPrimary, 2);
    hangUp();
    await backend.untilClosed();
    return [patient];
  });
  expect((await patient).status).toBe(200);
});

it('leaves the queue on SIGTERM, while it still finishes a request', async () => {
  const [last] = await whileHolding(onPrimary, 'LOCK acme_catalog.advertisers', async () => {
    const last = host.tenants[0].api.get('/advertisers');
    await untilBlocked(onPrimary, 1);
    void host.server.stop();
    await until(
      async () => (await metricsOf(host.server))['queue_connected{tenant="globex"}'] === 0,
    );
    return [last];
  });
  expect((await last).status).toBe(200);
});
