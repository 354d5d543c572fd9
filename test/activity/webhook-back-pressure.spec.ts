import type { ServerResponse } from 'node:http';
import { CommandBus } from '@nestjs/cqrs';
import { skipWaits, startReceiver, trailOf } from '@test/activity';
import { FakeClock, useApp } from '@test/app';
import { DeliverDue } from '../../libs/activity/src/application/deliveries/deliver-due';
import { MAX_ATTEMPTS } from '../../libs/activity/src/domain/delivery';

const HOUR_MS = 3_600_000;
const clock = new FakeClock(new Date().toISOString());
const app = useApp({ clock }, { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });

const cleanUps: (() => unknown)[] = [];
beforeEach(() => clock.set(new Date().toISOString()));
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

const accept = (response: ServerResponse) => response.end();
const refuse = (status: number, retryAfter?: string) => (response: ServerResponse) =>
  response.writeHead(status, retryAfter === undefined ? {} : { 'retry-after': retryAfter }).end();
const fromNow = (ms: number) => new Date(clock.now().getTime() + ms).toISOString();

/** No job runs here, so a round of attempts is made only when a test says so. */
async function subscribe(answer: (response: ServerResponse) => unknown) {
  const receiver = await startReceiver(answer);
  const { id } = await app.api.ok('POST', '/webhooks', { url: receiver.url });
  const path = `/webhooks/${id}`;
  cleanUps.push(receiver.stop, () => app.api.delete(path));
  return {
    id,
    path,
    receiver,
    queue: () => app.api.ok('POST', `${path}/test`),
    change: (patch: object) => app.api.ok('PATCH', path, patch),
    read: async () => (await app.api.ok('GET', '/webhooks')).data.find((w: any) => w.id === id),
    log: async () => (await app.api.ok('GET', `${path}/deliveries`)).data,
    /** Skips each message's own wait, so that only the webhook's state can hold it back. */
    deliver: async () => {
      await skipWaits(app);
      await app.nest.get(CommandBus).execute(new DeliverDue({ webhookId: id }));
    },
  };
}

describe('410', () => {
  it('disables the webhook, says why, and keeps every message until it is enabled', async () => {
    const hook = await subscribe(refuse(410));
    for (let count = 0; count < 7; count++) await hook.queue();
    expect(await trailOf(app, hook.deliver)).toMatchObject([
      {
        action: 'webhook.disabled',
        actor: 'system',
        subject_id: hook.id,
        before: { enabled: true },
        after: { enabled: false, disabled_reason: 'gone' },
      },
    ]);
    await hook.deliver();
    expect(hook.receiver.received).toHaveLength(5);
    await hook.change({ description: 'Old shop' });
    expect(await hook.read()).toMatchObject({ enabled: false, disabled_reason: 'gone' });
    expect(await hook.log()).toMatchObject(Array(7).fill({ status: 'pending' }));

    hook.receiver.answer = accept;
    expect(await hook.change({ enabled: true })).toMatchObject({ disabled_reason: null });
    await hook.deliver();
    await hook.deliver();
    expect(await hook.log()).toMatchObject(Array(7).fill({ status: 'delivered' }));
    await hook.change({ enabled: false });
    expect(await hook.read()).toMatchObject({ enabled: false, disabled_reason: null });
  });

  it('does not use up a message’s last attempt', async () => {
    const hook = await subscribe(refuse(500));
    await hook.queue();
    for (let count = 1; count < MAX_ATTEMPTS; count++) await hook.deliver();
    hook.receiver.answer = refuse(410);
    await hook.deliver();
    hook.receiver.answer = accept;
    await hook.change({ enabled: true });
    await hook.deliver();
    expect(await hook.log()).toMatchObject([
      { status: 'delivered', attempts: { length: MAX_ATTEMPTS + 1 } },
    ]);
  });

  it('from the old address leaves a webhook that was moved meanwhile alone', async () => {
    const hook = await subscribe(async (response) => {
      await hook.change({ url: `${hook.receiver.url}/new` });
      refuse(410)(response);
    });
    await hook.queue();
    await hook.deliver();
    expect(await hook.log()).toMatchObject([{ attempts: [{ status_code: 410 }] }]);
    expect(await hook.read()).toMatchObject({ enabled: true, disabled_reason: null });
  });

  it('is no failure of the job when the webhook was deleted meanwhile', async () => {
    const hook = await subscribe(async (response) => {
      await app.api.ok('DELETE', hook.path);
      refuse(410)(response);
    });
    await hook.queue();
    await expect(hook.deliver()).resolves.toBeUndefined();
  });
});

describe('Retry-After', () => {
  it('holds back all of that webhook’s messages, and no other’s, until the time is up', async () => {
    const [hook, other] = [await subscribe(refuse(429, '3600')), await subscribe(accept)];
    await hook.queue();
    await hook.deliver();
    hook.receiver.answer = accept;
    const waiting = { status: 'pending', next_attempt_at: fromNow(HOUR_MS) };
    expect(await hook.queue()).toMatchObject(waiting);
    expect(await hook.log()).toMatchObject([waiting, waiting]);
    await other.queue();

    clock.advance(HOUR_MS - 1);
    await Promise.all([hook.deliver(), other.deliver()]);
    expect(hook.receiver.received).toHaveLength(1);
    expect(await other.log()).toMatchObject([{ status: 'delivered' }]);

    clock.advance(1);
    await hook.deliver();
    expect(await hook.log()).toMatchObject([{ status: 'delivered' }, { status: 'delivered' }]);
    expect(await hook.read()).toMatchObject({ enabled: true, paused_until: null });
  });

  it.each([
    [503, '120', 120],
    [500, '120', 120],
    [429, '86401', 86_400],
    [429, '9'.repeat(400), 86_400],
    [503, 'Fri, 31 Dec 9999 23:59:59 GMT', 86_400],
    [429, undefined, 10],
    [502, undefined, 10],
    [504, 'soon', 10],
    [429, '0', null],
    [503, '-5', null],
    [503, '1.5', null],
    [503, 'Sun, 06 Nov 1994 08:49:37 GMT', null],
    [500, undefined, null],
    [202, '120', null],
  ])('with %s and %s pauses for %s seconds', async (status, retryAfter, seconds) => {
    const hook = await subscribe(refuse(status, retryAfter));
    await hook.queue();
    await hook.deliver();
    expect((await hook.read()).paused_until).toBe(seconds && fromNow(seconds * 1_000));
  });

  it('may be a date', async () => {
    const date = new Date(fromNow(HOUR_MS)).toUTCString();
    const hook = await subscribe(refuse(503, date));
    await hook.queue();
    await hook.deliver();
    const pausedUntil = (await hook.read()).paused_until;
    expect(pausedUntil > fromNow(HOUR_MS / 2) && pausedUntil <= fromNow(HOUR_MS)).toBe(true);
  });

  it('takes the longest of the waits that one round brings', async () => {
    const waits = ['60', '3600', '5'];
    const hook = await subscribe((response) => refuse(429, waits.pop())(response));
    for (let count = 0; count < 3; count++) await hook.queue();
    await hook.deliver();
    expect((await hook.read()).paused_until).toBe(fromNow(HOUR_MS));
  });

  it('ends with a new address, or when the webhook is disabled and enabled', async () => {
    const hook = await subscribe(refuse(429, '3600'));
    await hook.queue();
    await hook.deliver();
    const unchanged = { url: hook.receiver.url, enabled: true, description: 'Shop' };
    expect((await hook.change(unchanged)).paused_until).toBe(fromNow(HOUR_MS));
    expect((await hook.change({ url: `${hook.receiver.url}/new` })).paused_until).toBeNull();
    await hook.deliver();
    expect((await hook.change({ enabled: false })).paused_until).toBe(fromNow(HOUR_MS));
    expect((await hook.change({ enabled: true })).paused_until).toBeNull();
  });
});
