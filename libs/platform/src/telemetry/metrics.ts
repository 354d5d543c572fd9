import { Clock, Retryer } from '@adtill/kernel';
import type { INestApplication } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { Database } from '../database/database';
import { DatabaseSettings } from '../database/settings';
import { PgOutbox } from '../events/pg-outbox';
import { Queue } from '../queue';
import { Replica } from '../reports/replica';
import { around } from './around';
import type { Meter } from './telemetry';

export const LATENCY_BUCKETS_SECONDS = [
  0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15,
];

export function measurePlatform(app: INestApplication, meter: Meter): void {
  measureRequests(app.getHttpAdapter().getInstance() as FastifyInstance, meter);
  const { poolSize, replicaUrl } = app.get(DatabaseSettings);
  meter.gauge({ name: 'adtill_pool_size', help: 'Connections allowed' }, () => [
    { value: poolSize },
  ]);
  measurePool(app.get(Database), 'adtill_pool', meter);
  if (replicaUrl !== null) measurePool(app.get(Replica), 'adtill_replica_pool', meter);
  measureRetries(app.get(Retryer), meter);
  measureQueue(app.get(Queue), meter);
  measureOutboxes(app.get(DiscoveryService), app.get(Clock), meter);
}

function measureRequests(server: FastifyInstance, meter: Meter): void {
  const observe = meter.histogram(
    {
      name: 'adtill_http_request_duration_seconds',
      help: 'Time to answer a request',
      labels: ['method', 'route', 'status'],
    },
    LATENCY_BUCKETS_SECONDS,
  );
  server.addHook('onResponse', ({ method, routeOptions }, { elapsedTime, statusCode }, done) => {
    const route = routeOptions.url ?? '';
    observe(elapsedTime / 1000, { method, route, status: String(statusCode) });
    done();
  });
}

function measurePool(pool: Pick<Database, 'connect'>, prefix: string, meter: Meter): void {
  let waiting = 0;
  let inUse = 0;
  around(pool, 'connect', (connect) => async (...args) => {
    waiting++;
    const connection = await connect(...args).finally(() => waiting--);
    inUse++;
    around(connection, 'release', (release) => () => release().finally(() => inUse--));
    return connection;
  });
  meter.gauge({ name: `${prefix}_in_use`, help: 'Connections at work' }, () => [{ value: inUse }]);
  meter.gauge({ name: `${prefix}_waiting`, help: 'Work that waits for a connection' }, () => [
    { value: waiting },
  ]);
}

function measureRetries(retryer: Retryer, meter: Meter): void {
  const count = meter.counter({
    name: 'adtill_retries_total',
    help: 'Transactions repeated after a passing failure',
  });
  count(0);
  around(retryer, 'run', (run) => (work, options) => {
    let attempts = 0;
    return run(() => {
      if (attempts++ > 0) count(1);
      return work();
    }, options);
  });
}

function measureQueue(queue: Queue, meter: Meter): void {
  if (!queue.handler) return;
  meter.gauge({ name: 'adtill_queue_connected', help: '1 while NATS is connected' }, () => [
    { value: Number(queue.isConnected) },
  ]);
  meter.gauge(
    { name: 'adtill_queue_messages', help: 'Messages in NATS', labels: ['state'] },
    async () =>
      Object.entries<number>({ ...(await queue.backlog()) }).map(([state, value]) => ({
        value,
        labels: { state },
      })),
  );
}

function measureOutboxes(discovery: DiscoveryService, clock: Clock, meter: Meter): void {
  const metric = {
    name: 'adtill_outbox_lag_seconds',
    help: 'Age of the oldest change that has not reached the audit trail',
    labels: ['context'],
  };
  // Each is provided under two names.
  for (const outbox of new Set(discovery.getProviders().map(({ instance }): unknown => instance))) {
    if (!(outbox instanceof PgOutbox)) continue;
    meter.gauge(metric, async () => {
      const [oldest] = await outbox.readEvents('audit-trail', 1);
      const lagMs = oldest ? clock.now().getTime() - Date.parse(oldest.occurredAt) : 0;
      return [{ value: Math.max(lagMs, 0) / 1000, labels: { context: outbox.context } }];
    });
  }
}
