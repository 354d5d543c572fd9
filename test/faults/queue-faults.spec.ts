import { setTimeout as sleep } from 'node:timers/promises';
import { ApiClient, click } from '@test/api-client';
import { useApp } from '@test/app';
import { startServer } from '@test/cli';
import { NatsServer } from '@test/nats-server';
import { QueueClient } from '@test/queue-client';
import { lockOf, until, whileHolding } from '@test/waiting';

const app = useApp();
const cleanUps: (() => Promise<unknown>)[] = [];
let broker: NatsServer;
let campaign: { id: string; advertiser_id: string };

async function startConsumer() {
  const server = await startServer({ ...app.env, NATS_URL: broker.url });
  cleanUps.push(() => server.stop('SIGKILL'));
  return server;
}

async function connect() {
  const queue = await QueueClient.connect(broker.url);
  cleanUps.push(queue.close);
  return queue;
}

const clicks = (count: number) => Array.from({ length: count }, () => click(campaign.id));
const spend = async () => Number((await app.api.campaign(campaign.id)).spend_total);
const whileLocked = <T>(work: () => Promise<T>) =>
  whileHolding(app.pool, lockOf(campaign.advertiser_id), work);

beforeEach(async () => {
  broker = await new NatsServer().start();
  cleanUps.push(() => broker.remove());
  const { id } = await app.api.createAdvertiser({ funds: '10000000' });
  campaign = await app.api.createCampaign(id, { budget_total: '10000000' });
});
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

it('loses nothing and bills nothing twice when one of two consumers, and then the broker, is killed', async () => {
  const [first, second] = await Promise.all([startConsumer(), startConsumer()]);
  const queue = await connect();
  await until(async () => (await queue.consumer()).num_waiting === 2);
  let sent = 0;
  let isSending = true;
  const sender = (async () => {
    while (isSending) {
      const events = clicks(20);
      // As a sender must, it repeats a message until the broker has confirmed it.
      await until(() => queue.publish({ events }).catch(() => null));
      sent += events.length;
      await sleep(2);
    }
  })();
  const sendMore = (count: number) => {
    const target = sent + count;
    return until(() => sent >= target);
  };
  // The count of deliveries cannot show a repeat afterwards, because a killed broker may set it back.
  const untilUnacknowledged = () => until(async () => (await queue.consumer()).num_ack_pending > 0);

  await until(async () => (await spend()) >= 1_000);
  // Behind the lock, both hold messages that they have not committed.
  await whileLocked(async () => {
    await sendMore(1_000);
    await untilUnacknowledged();
    await first.stop('SIGKILL');
  });
  await sendMore(1_000);
  // These are committed when nobody hears the acknowledgement.
  await whileLocked(async () => {
    await sendMore(500);
    await untilUnacknowledged();
    await broker.kill();
  });
  await broker.start();
  await sendMore(1_000);
  isSending = false;
  await sender;
  await queue.drained();

  expect(await spend()).toBe(sent);
  expect(await queue.takeDeadLetters()).toEqual([]);
  expect(await app.verify()).toEqual([]);
  expect((await second.stop()).status).toBe(0);
});

it('serves the API while the broker is down at the start, and consumes once it is up', async () => {
  await broker.kill();
  const server = await startConsumer();
  await until(() => server.output.stderr.includes('queue unavailable'));
  await new ApiClient(server.url).send(click(campaign.id));
  await broker.start();
  const queue = await connect();
  await queue.publish(click(campaign.id));
  await queue.drained();
  expect(await spend()).toBe(2);
  await broker.kill();
  expect((await server.stop()).status).toBe(0);
});

it('commits and acknowledges what it has begun on SIGTERM, and takes no more', async () => {
  const server = await startConsumer();
  const queue = await connect();
  await whileLocked(async () => {
    await queue.publish({ events: clicks(5) });
    const waits = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await until(async () => (await app.sql(waits)).length > 0);
    server.child.kill('SIGTERM');
    await until(async () => (await queue.consumer()).num_waiting === 0);
    await queue.publish({ events: clicks(3) });
  });
  const { status, stderr } = await server.exited;
  expect(status).toBe(0);
  expect(stderr).not.toContain('"level":"error"');
  expect(await spend()).toBe(5);
  await until(async () => (await queue.consumer()).num_ack_pending === 0);
  expect((await queue.consumer()).num_pending).toBe(1);
});

it('will not use a consumer that gives messages up', async () => {
  const first = await startConsumer();
  const { manager, names } = await connect();
  await first.stop();
  const { config } = await manager.consumers.info(names.stream, names.consumer);
  await manager.consumers.delete(names.stream, names.consumer);
  await manager.consumers.add(names.stream, { ...config, max_deliver: 3 });
  const { output } = await startConsumer();
  await until(() => output.stderr.includes('queue unavailable'));
  expect(output.stderr).toContain('could lose events');
});
