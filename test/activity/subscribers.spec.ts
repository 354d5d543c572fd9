import { PaymentReceived } from '@adtill/billing';
import { AdvertiserCreated } from '@adtill/catalog';
import { UnavailableError } from '@adtill/kernel';
import {
  EventFeeds,
  eventFeedShape,
  EventsModule,
  Jobs,
  remotePort,
  Subscribe,
} from '@adtill/platform';
import { collect } from '@test/activity';
import { FakeClock, useApp } from '@test/app';
import { startModules } from '@test/modules';
import { createDatabase } from '@test/postgres';
import { PEER_KEY } from '@test/services';
import { until } from '@test/waiting';
import {
  SENT_TO_WEBHOOKS,
  WebhookSubscriber,
} from '../../libs/activity/src/application/deliveries/webhook.subscriber';
import { WEBHOOK_EVENTS } from '../../libs/activity/src/domain/webhook';

const clock = new FakeClock('2026-11-10T12:00:00Z');
const app = useApp({ clock }, { ADTILL_PEER_KEY: PEER_KEY, ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** A subscriber that notes the names of what it has handled. */
function subscriber(name: string, to: any[], handle: (event: any) => unknown = () => {}) {
  const handled: string[] = [];
  @Subscribe({ name, to })
  class TestSubscriber {
    async handle(events: any[]) {
      for (const event of events) await handle(event);
      handled.push(...events.map(({ subjectName }) => subjectName));
    }
  }
  return { handled, provider: TestSubscriber };
}

/** Another service, with a database of its own, that runs nothing but these subscribers. */
async function startService(...subscribers: { provider: any }[]) {
  const { url, drop } = await createDatabase();
  const feeds = ['catalog', 'billing'].map((context): [string, any] => [
    context,
    remotePort(eventFeedShape(context), () => ({ url: app.url, key: PEER_KEY })),
  ]);
  const own = { module: class Own {}, providers: subscribers.map(({ provider }) => provider) };
  const service = await startModules(
    url,
    { imports: [EventsModule.register(feeds), own] },
    'silent',
  );
  cleanUps.push(drop, service.stop, () => service.nest.get(Jobs).stop());
  await collect(service);
  return service;
}

it('gives each subscriber its own events, from its first start on, also while it is away', async () => {
  const { id } = await app.api.createAdvertiser({ name: 'Before' });
  const both = subscriber('both', [AdvertiserCreated, PaymentReceived]);
  const payments = subscriber('payments', [PaymentReceived]);
  await startService(both, payments);
  await app.api.createAdvertiser({ name: 'After' });
  await app.api.ok('PATCH', `/advertisers/${id}`, { name: 'Renamed' });
  await app.api.pay(id, '5', { reference: 'transfer' });
  // The audit trail has handled them, which takes nothing from the others.
  await collect(app);
  await startService(both, payments);
  expect([both.handled, payments.handled]).toEqual([['After', 'transfer'], ['transfer']]);
});

it('holds up nobody for a subscriber that hangs or is in an outage, and loses nothing of theirs', async () => {
  let mend!: () => void;
  let isDown = true;
  const mended = new Promise<void>((resolve) => (mend = resolve));
  const slow = subscriber('slow', [AdvertiserCreated], () => mended);
  const down = subscriber('down', [AdvertiserCreated], () => {
    if (isDown) throw new UnavailableError('service_unavailable', 'Down');
  });
  const quick = subscriber('quick', [AdvertiserCreated]);
  (await startService(slow, down, quick)).nest.get(Jobs).start();
  for (const name of ['One', 'Two']) {
    await app.api.createAdvertiser({ name });
    await until(() => quick.handled.includes(name));
  }
  expect([slow.handled, down.handled]).toEqual([[], []]);
  isDown = false;
  mend();
  await until(() => slow.handled.length + down.handled.length === 4);
  expect([slow.handled, down.handled]).toEqual(Array(2).fill(['One', 'Two']));
});

it('goes on past an event that a subscriber fails on, and tries that again a minute later', async () => {
  let isBroken = true;
  const fussy = subscriber('fussy', [AdvertiserCreated], ({ after }) => {
    if (isBroken && after.name === 'Bad') throw new Error('A bug');
  });
  const service = await startService(fussy);
  for (const name of ['First', 'Bad', 'Last']) await app.api.createAdvertiser({ name });
  await collect(service);
  isBroken = false;
  await collect(service);
  expect(fussy.handled).toEqual(['First', 'Last']);
  clock.advance(60_000);
  await collect(service);
  expect(fussy.handled).toEqual(['First', 'Last', 'Bad']);
});

it('refuses two subscribers of one name, which would take each other’s events', async () => {
  const [one, other] = [
    subscriber('twin', [AdvertiserCreated]),
    subscriber('twin', [PaymentReceived]),
  ];
  await expect(startService(one, other)).rejects.toThrow('Two subscribers are named twin');
});

it('queues one webhook message for an event that is delivered twice', async () => {
  const webhook = await app.api.ok('POST', '/webhooks', { url: 'http://127.0.0.1:9/hook' });
  await collect(app);
  await app.api.createAdvertiser({ funds: '1' });
  const events = await app.nest.get(EventFeeds).all.get('billing')!.readEvents('webhooks', 10);
  await Promise.all([app.nest.get(WebhookSubscriber).handle(events), collect(app)]);
  const { data } = await app.api.ok('GET', `/webhooks/${webhook.id}/deliveries`);
  expect(data.filter(({ message_id }: any) => message_id === events[0].id)).toHaveLength(1);
});

it('subscribes webhooks to the events that they can ask for', () => {
  expect(SENT_TO_WEBHOOKS.map(({ action }) => action)).toEqual(WEBHOOK_EVENTS);
});
