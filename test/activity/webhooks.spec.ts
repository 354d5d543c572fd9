import { Jobs } from '@adtill/platform';
import { startReceiver } from '@test/activity';
import { ApiClient } from '@test/api-client';
import { startApp, useApp } from '@test/app';
import { startServer } from '@test/cli';
import { DatabaseProxy } from '@test/database-proxy';
import { until } from '@test/waiting';
import { Webhook } from 'standardwebhooks';
import { MAX_ATTEMPTS } from '../../libs/activity/src/domain/delivery';
import { HttpWebhookSender } from '../../libs/activity/src/store/http-webhook-sender';

const REAL_CLOCK = { now: () => new Date() };
const ALLOW = { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' };
const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function listen(answer?: Parameters<typeof startReceiver>[0]) {
  const receiver = await startReceiver(answer);
  cleanUps.push(receiver.stop);
  return receiver;
}

async function subscribe(api: ApiClient, url: string, fields = {}) {
  const webhook = await api.ok('POST', '/webhooks', { url, ...fields });
  const path = `/webhooks/${webhook.id}`;
  cleanUps.push(() => api.delete(path));
  const log = async (query = '') => (await api.ok('GET', `${path}/deliveries?${query}`)).data;
  return { ...webhook, path, log };
}

describe('with private addresses allowed', () => {
  const app = useApp({}, ALLOW);
  beforeAll(() => app.nest.get(Jobs).start());

  it('sends the chosen events, signed, and shows the secret once', async () => {
    const receiver = await listen();
    const hook = await subscribe(app.api, receiver.url, { events: ['payment.received'] });
    const other = await subscribe(app.api, receiver.url, { events: ['invoice.issued'] });
    const off = await subscribe(app.api, receiver.url, { enabled: false });
    const { id } = await app.api.createAdvertiser();
    const payment = await app.api.pay(id, '25', { reference: 'wire-1' });
    await app.api.pay(id, '25', { reference: 'wire-1' });
    await until(async () => (await hook.log('status=delivered')).length > 0);
    const [{ headers, body }] = receiver.received;
    expect(new Webhook(hook.secret).verify(body, headers)).toMatchObject({
      type: 'payment.received',
      data: { id: payment.id, advertiser_id: id, amount: '25.00', currency: 'EUR' },
    });
    expect(await hook.log()).toMatchObject([
      {
        message_id: headers['webhook-id'],
        body: JSON.parse(body),
        attempts: [{ status_code: 200 }],
      },
    ]);
    expect([await other.log(), await off.log()]).toEqual([[], []]);
    expect((await app.api.post(`${off.path}/test`)).body.code).toBe('webhook_disabled');
    expect(JSON.stringify(await app.api.ok('GET', '/webhooks'))).not.toContain('whsec_');
  });

  it('waits longer after each failure, gives up, and replays under the same id', async () => {
    const receiver = await listen((response) => response.writeHead(500).end());
    const hook = await subscribe(app.api, receiver.url);
    const { id, message_id } = await app.api.ok('POST', `${hook.path}/test`);
    const after = async (count: number) => {
      await until(async () => (await hook.log())[0].attempts.length === count);
      return (await hook.log())[0];
    };
    for (let count = 1; count < MAX_ATTEMPTS; count++) {
      const { attempts, next_attempt_at } = await after(count);
      const waitMs = Date.parse(next_attempt_at) - Date.parse(attempts.at(-1).at);
      expect(waitMs).toBeGreaterThanOrEqual(10_000 * 2 ** (count - 1));
      await app.sql('UPDATE activity.deliveries SET next_attempt_at = created_at WHERE id = $1', [
        id,
      ]);
    }
    expect(await after(MAX_ATTEMPTS)).toMatchObject({ status: 'failed', next_attempt_at: null });
    receiver.answer = (response) => response.end();
    await app.api.ok('POST', `${hook.path}/deliveries/${id}/replay`);
    await until(async () => (await hook.log('status=delivered')).length > 0);
    expect(receiver.received.map(({ headers }) => headers['webhook-id'])).toEqual(
      Array(MAX_ATTEMPTS + 1).fill(message_id),
    );
  });

  it('lets a receiver that hangs hold up no other, and can delete it meanwhile', async () => {
    const [slow, quick] = [await listen(() => {}), await listen()];
    const stuck = await subscribe(app.api, slow.url);
    await subscribe(app.api, quick.url);
    const { id } = await app.api.createAdvertiser();
    for (let count = 0; count < 20; count++) await app.api.pay(id, '1');
    await until(() => quick.received.length === 20 && slow.received.length > 0);
    expect((await stuck.log()).flatMap(({ attempts }: any) => attempts)).toEqual([]);
    expect((await app.api.delete(stuck.path)).status).toBe(204);
    expect(
      await app.sql('SELECT FROM activity.deliveries WHERE webhook_id = $1', [stuck.id]),
    ).toEqual([]);
  });

  it('has a version, which a change raises and so does a 410', async () => {
    const { url } = await listen((response) => response.writeHead(410).end());
    const { path, version } = await subscribe(app.api, url, { description: 'CRM' });
    const first = { 'if-match': `"${version}"` };
    expect((await app.api.patch(path, { description: 'CRM' }, first)).body.version).toBe(1);
    expect((await app.api.patch(path, { description: 'ERP' }, first)).body.version).toBe(2);
    expect((await app.api.patch(path, { description: 'CRM' }, first)).status).toBe(412);
    expect((await app.api.delete(path, first)).status).toBe(412);
    await app.api.ok('POST', `${path}/test`);
    await until(async () => !(await app.api.ok('GET', path)).enabled);
    expect((await app.api.get(path)).headers.get('etag')).toBe('"3"');
  });

  it('has room for twenty', async () => {
    const { url } = await listen();
    const answers = await Promise.all(
      Array.from({ length: 21 }, () => app.api.post('/webhooks', { url })),
    );
    const made = answers.filter(({ status }) => status === 201);
    await Promise.all(made.map(({ body }) => app.api.ok('DELETE', `/webhooks/${body.id}`)));
    expect(answers.filter(({ status }) => status !== 201)).toMatchObject([
      { body: { code: 'too_many_webhooks' } },
    ]);
  });
});

describe('the courier', () => {
  const send = (sender: HttpWebhookSender, url: string) =>
    sender.send({ url, secret: sender.newSecret() } as any, { id: 'm', data: {} } as any);

  it.each(['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '2130706433'])(
    'refuses %s when it is saved and when it is sent to',
    async (host) => {
      const { port, received } = await listen();
      const [sender, url] = [new HttpWebhookSender(REAL_CLOCK, false), `http://${host}:${port}/`];
      expect(() => sender.checkAddress(url)).toThrow('private or loopback');
      expect((await send(sender, url)).error).toContain('ADTILL_WEBHOOKS_ALLOW_PRIVATE');
      expect((await send(sender, url.replace('http', 'https'))).error).toContain('loopback');
      expect(received).toEqual([]);
    },
  );

  it('follows no redirect', async () => {
    const target = await listen();
    const { url } = await listen((response) =>
      response.writeHead(307, { location: target.url }).end(),
    );
    expect(await send(new HttpWebhookSender(REAL_CLOCK, true), url)).toMatchObject({
      statusCode: 307,
      error: expect.stringContaining('not followed'),
    });
    expect(target.received).toEqual([]);
  });

  it('gives a receiver the 15 seconds that Standard Webhooks advises', async () => {
    const { url } = await listen();
    const timeout = jest.spyOn(AbortSignal, 'timeout');
    cleanUps.push(() => timeout.mockRestore());
    await send(new HttpWebhookSender(REAL_CLOCK, true), url);
    expect(timeout.mock.calls).toEqual([[15_000]]);
  });

  it('waits only so long for an answer, and not at all for its body', async () => {
    const silent = await listen(() => {});
    const endless = await listen((response) => response.write('and on'));
    expect((await send(new HttpWebhookSender(REAL_CLOCK, true, 50), silent.url)).error).toContain(
      'No answer',
    );
    expect((await send(new HttpWebhookSender(REAL_CLOCK, true), endless.url)).error).toBeNull();
  });
});

it('refuses a loopback address by default', async () => {
  const app = await startApp();
  cleanUps.push(app.stop);
  const { body } = await app.api.post('/webhooks', { url: (await listen()).url });
  expect(body).toMatchObject({ status: 400, errors: [{ pointer: '/url' }] });
});

it('delivers through a killed server and a lost database, and stops cleanly', async () => {
  const app = await startApp({}, ALLOW);
  const proxy = await DatabaseProxy.before(app.env.DATABASE_URL);
  cleanUps.push(app.stop, () => proxy.stop());
  const serve = async () => {
    const server = await startServer({ ...app.env, DATABASE_URL: proxy.url });
    cleanUps.push(() => server.stop('SIGKILL'));
    return server;
  };
  const receiver = await listen(() => {});
  const hook = await subscribe(app.api, receiver.url);
  await app.api.createAdvertiser({ funds: '1' });

  const first = await serve();
  await until(() => receiver.received.length === 1);
  await first.stop('SIGKILL');
  await app.sql(
    `UPDATE activity.deliveries SET next_attempt_at = next_attempt_at - interval '1 minute'`,
  );
  const starting = serve();
  // The message can come before the server is up, and one that loses its database then does not start.
  receiver.answer = (response) => starting.then(() => proxy.cutAll() && response.end());
  const second = await starting;
  await until(async () => (await hook.log('status=delivered')).length === 1);
  expect(new Set(receiver.received.map(({ body }) => body)).size).toBe(1);

  await app.api.createAdvertiser({ funds: '2' });
  await until(async () => (await hook.log('status=delivered')).length === 2);
  expect(await second.stop()).toMatchObject({ status: 0 });
});

describe('with no second try for a transaction', () => {
  const retry = { maxAttempts: 1, firstDelayMs: 1, maxDelayMs: 1 };
  const app = useApp({ database: { retry } }, ALLOW);

  it('deletes several webhooks at once without a deadlock', async () => {
    const { url } = await listen();
    const paths: string[] = [];
    while (paths.length < 6)
      paths.push(`/webhooks/${(await app.api.ok('POST', '/webhooks', { url })).id}`);
    const answers = await Promise.all(paths.map((path) => app.api.request('DELETE', path)));
    expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 204));
  });
});
