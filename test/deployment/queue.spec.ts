import { Queue } from '@adtill/platform';
import { click } from '@test/api-client';
import { FakeClock, startApp, type TestApp } from '@test/app';
import { NatsServer } from '@test/nats-server';
import { QueueClient } from '@test/queue-client';
import { until } from '@test/waiting';

const LOGIN = { user: 'ads', pass: 'p@ss/word' };
const broker = new NatsServer(['--user', LOGIN.user, '--pass', LOGIN.pass]);
const logged: string[] = [];
const log = (_: object, message: string) => void logged.push(message);
const logger = { info: () => {}, warn: log, error: log };
// A day ahead of the broker, as if every message had waited that long.
const clock = new FakeClock(new Date(Date.now() + 86_400_000).toISOString());
let app: TestApp;
let queue: QueueClient;
let campaign: { id: string; advertiser_id: string };

const natsUrl = () => broker.url.replace('//', `//ads:${encodeURIComponent(LOGIN.pass)}@`);
const spend = async () => (await app.api.campaign(campaign.id)).spend_total;
const deliveries = async () => (await queue.consumer()).delivered.consumer_seq;

async function send(...messages: unknown[]) {
  for (const message of messages) await queue.publish(message);
  await queue.drained();
}

beforeAll(async () => {
  await broker.start();
  app = await startApp({ logger, clock }, { NATS_URL: natsUrl() });
  app.nest.get(Queue).start();
  queue = await QueueClient.connect(broker.url, undefined, LOGIN);
});
beforeEach(async () => {
  const { id } = await app.api.createAdvertiser({ funds: '1000' });
  campaign = await app.api.createCampaign(id, { starts_on: '2020-01-01' });
  logged.length = 0;
});
afterAll(async () => {
  await queue.close();
  await app.stop();
  await broker.remove();
});

it('bills one event or a list, once, whichever way each comes', async () => {
  const [one, two, three] = [click(campaign.id), click(campaign.id), click(campaign.id)];
  await app.api.send(three);
  await send(one, { events: [one, two, three] }, `\uFEFF${JSON.stringify(two)}\n`);
  expect(await spend()).toBe('3.00');
  expect(await queue.takeDeadLetters()).toEqual([]);
  const ledger = await app.api.ok('GET', `/advertisers/${campaign.advertiser_id}/ledger`);
  expect(ledger.data.at(-1).actor).toBe('queue');
  expect(await app.verify()).toEqual([]);
});

it('times an event without occurred_at by the broker, and takes a later copy as a duplicate', async () => {
  const event = click(campaign.id);
  const beforeMs = Date.now();
  await send(event);
  const afterMs = Date.now();
  await send(event);
  const path = `/advertisers/${campaign.advertiser_id}/events/${event.id}`;
  const occurredMs = Date.parse((await app.api.ok('GET', path)).occurred_at);
  expect(occurredMs).toBeGreaterThanOrEqual(beforeMs - 1);
  expect(occurredMs).toBeLessThanOrEqual(afterMs);
  expect(await spend()).toBe('1.00');
  expect(await queue.takeDeadLetters()).toEqual([]);
});

it('makes a dead letter of each rejected event, and bills the rest', async () => {
  const good = click(campaign.id);
  const bad = [
    click('0190c3a0-0000-7000-8000-000000000000'),
    { ...good, quantity: 2 },
    click(campaign.id, { 'größe\r\nAdtill-Reason: x': 1 }),
    null,
  ];
  const { seq } = await queue.publish({ events: [good, ...bad] });
  await queue.drained();
  const letters = await queue.takeDeadLetters();
  expect(letters.map(({ body }) => JSON.parse(body))).toEqual(bad);
  expect(letters).toMatchObject([
    { reason: 'unknown_campaign', sequence: seq, index: 1 },
    { reason: 'id_conflict', index: 2, detail: expect.stringContaining('quantity') },
    { reason: 'invalid', index: 3, detail: 'größe\r\nAdtill-Reason: x is not a known field' },
    { reason: 'invalid', index: 4 },
  ]);
  expect(await spend()).toBe('1.00');
});

it.each([
  ['no JSON', 'click,1', 'not JSON'],
  ['nothing', '', 'not JSON'],
  ['an empty list', '{"events":[]}', '1 to 1000'],
  ['too long a list', JSON.stringify({ events: Array(1_001).fill({}) }), '1 to 1000'],
  ['the most bytes that the stream takes', 'x'.repeat(2 ** 20 - 4_096), 'not JSON'],
])('keeps a message of %s whole', async (_, body, detail) => {
  await send(body);
  expect(await queue.takeDeadLetters()).toMatchObject([
    { body, reason: 'unreadable', detail: expect.stringContaining(detail) },
  ]);
});

it('is not stuck on an event that is nested very deeply', async () => {
  const deep = `{"id":"deep","item":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
  await send(`{"events":[${deep},${JSON.stringify(click(campaign.id))}]}`);
  expect(await queue.takeDeadLetters()).toMatchObject([{ body: '{"id":"deep","item":["…"]}' }]);
  expect(await spend()).toBe('1.00');
});

it('has a message delivered again while the database fails, and never gives it up', async () => {
  const before = await deliveries();
  await app.sql('ALTER TABLE billing.events RENAME TO away');
  await queue.publish(click(campaign.id));
  await until(async () => (await deliveries()) >= before + 2);
  await app.sql('ALTER TABLE billing.away RENAME TO events');
  await queue.drained();
  expect(await spend()).toBe('1.00');
  expect(await queue.takeDeadLetters()).toEqual([]);
  expect(logged).toContain('message failed, and will come again');
});

it('keeps a message until its dead letters are stored, and stores each once', async () => {
  const { streams } = queue.manager;
  const before = await deliveries();
  await streams.update(queue.names.deadStream, { max_msgs: 1 });
  await queue.publish({ events: [click(campaign.id), 'first', 'second'] });
  await until(async () => (await deliveries()) >= before + 2);
  expect((await queue.consumer()).num_ack_pending).toBe(1);
  await streams.update(queue.names.deadStream, { max_msgs: -1 });
  await queue.drained();
  expect(await queue.takeDeadLetters()).toMatchObject([{ body: '"first"' }, { body: '"second"' }]);
  expect(await spend()).toBe('1.00');
});

it('gives a tenant streams of its own', async () => {
  const acme = await startApp({ logger, queue: { tenant: 'acme' } }, { NATS_URL: natsUrl() });
  acme.nest.get(Queue).start();
  const theirs = await QueueClient.connect(broker.url, 'acme', LOGIN);
  try {
    await theirs.publish(click(campaign.id));
    await theirs.drained();
    expect(await theirs.takeDeadLetters()).toMatchObject([{ reason: 'unknown_campaign' }]);
    expect(await queue.takeDeadLetters()).toEqual([]);
    expect(await spend()).toBe('0.00');
  } finally {
    await theirs.close();
    await acme.stop();
  }
});

it('makes its consumer again if that is deleted', async () => {
  await queue.manager.consumers.delete(queue.names.stream, queue.names.consumer);
  await send(click(campaign.id));
  expect(await spend()).toBe('1.00');
});
