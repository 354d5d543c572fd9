import { createApp, Lifecycle, readConfig } from '@adtill/api';
import { Transactor } from '@adtill/kernel';
import { createLogger, Database, sql, type DatabaseSettings } from '@adtill/platform';
import { ApiClient, click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { DatabaseProxy } from '@test/database-proxy';
import { lockOf, until, whileHolding } from '@test/waiting';

const clock = new FakeClock('2026-11-15T12:00:00Z');
const app = useApp({ clock });
const ONE_ATTEMPT = { retryWithinMs: 0 };
let stop: () => Promise<void>;

afterEach(() => stop());

/** A second instance with short timeouts, which reaches the database through a proxy. */
async function impatient(database: Partial<DatabaseSettings>) {
  const proxy = await DatabaseProxy.before(app.env.DATABASE_URL);
  const config = readConfig({ ...app.env, DATABASE_URL: proxy.url });
  const nest = await createApp(config, { logger: createLogger('error'), clock, database });
  await nest.get(Lifecycle).openDatabase(config, { migrate: false });
  await nest.listen(0, '127.0.0.1');
  stop = () => proxy.stop().then(() => nest.close());
  const { id: owner } = await app.api.createAdvertiser({ funds: '10' });
  const { id } = await app.api.createCampaign(owner);
  const api = new ApiClient(await nest.getUrl());
  const pay = () => api.post(`/advertisers/${owner}/payments`, { amount: '1', reference: 'r' });
  return { nest, proxy, api, owner, id, pay };
}

async function expectRefusal(request: ReturnType<ApiClient['get']>, code: string) {
  const { status, headers, body } = await request;
  expect([status, headers.get('retry-after'), body.code]).toEqual([503, '1', code]);
}

const lockWaits = () =>
  app.sql(
    `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
  );

it('gives up on a lock, and stops repeating when its time is up', async () => {
  const retry = { maxAttempts: 1_000_000, firstDelayMs: 1, maxDelayMs: 1 };
  const { owner, pay } = await impatient({ lockTimeoutMs: 50, retryWithinMs: 200, retry });
  await whileHolding(app.pool, lockOf(owner), () => expectRefusal(pay(), 'contention'));
  expect((await pay()).status).toBe(201);
});

it('gives up on a statement', async () => {
  const { owner, pay } = await impatient({ lockTimeoutMs: 0, statementTimeoutMs: 500 });
  await whileHolding(app.pool, lockOf(owner), () => expectRefusal(pay(), 'busy'));
  expect((await pay()).status).toBe(201);
});

it('gives up waiting for a free connection', async () => {
  const { nest, pay } = await impatient({ poolSize: 1, connectTimeoutMs: 1_000 });
  const taken = await nest.get(Database).connect();
  await expectRefusal(pay(), 'busy').finally(() => taken.release());
  expect((await pay()).status).toBe(201);
});

it('gives up on connections that the network swallows, old and new, and recovers', async () => {
  const { proxy, pay } = await impatient({
    ...ONE_ATTEMPT,
    poolSize: 1,
    connectTimeoutMs: 1_000,
    statementTimeoutMs: 500,
  });
  proxy.swallow();
  await expectRefusal(pay(), 'database_unavailable');
  expect((await pay()).status).toBe(503);
  proxy.mend();
  await until(async () => (await pay()).status === 201);
});

it('frees the locks of an instance that has stalled', async () => {
  const { nest, owner } = await impatient({ idleTransactionTimeoutMs: 200 });
  const stalled = nest.get(Transactor).run(async () => {
    await nest.get(Database).query(sql`SELECT FROM billing.accounts FOR UPDATE`);
    await nest.get(Transactor).detached(() => app.api.pay(owner, '1'));
  });
  await expect(stalled).rejects.toThrow();
  expect((await app.api.account(owner)).balance).toBe('11.00');
});

it('refuses events that have waited too long behind a stuck batch', async () => {
  const { api, id } = await impatient({ lockTimeoutMs: 0 });
  const late = { events: [click(id)] };
  const requests = await whileHolding(app.pool, 'LOCK billing.events', async () => {
    const first = api.post('/events', { events: [click(id)] });
    await until(async () => (await lockWaits()).length > 0);
    const now = jest.spyOn(clock, 'now');
    const second = api.post('/events', late);
    // One reading to parse the event, and one to set its deadline.
    await until(() => now.mock.calls.length >= 2);
    now.mockRestore();
    clock.advance(60_000);
    return { first, second };
  });
  expect((await requests.first).status).toBe(200);
  await expectRefusal(requests.second, 'busy');
  expect(await api.send(...late.events)).toMatchObject([{ status: 'recorded' }]);
});

it.each([
  ['a read through TypeORM', 'GET', '/api-keys', 'database_unavailable'],
  ['a read in SQL', 'GET', '/advertisers/OWNER/account', 'database_unavailable'],
  ['a write before its COMMIT', 'DELETE', '/api-keys/OWNER', 'database_unavailable'],
])('names the loss of a connection under %s', async (_, method, path, code) => {
  const { api, proxy, owner } = await impatient({ ...ONE_ATTEMPT, lockTimeoutMs: 0 });
  await whileHolding(app.pool, 'LOCK identity.api_keys, billing.accounts', async () => {
    const request = api.request(method, path.replace('OWNER', owner));
    await until(async () => (await lockWaits()).length > 0);
    proxy.cutAll();
    await expectRefusal(request, code);
  });
  await until(async () => (await lockWaits()).length === 0);
});

it('names the loss of a connection under a write outside a transaction', async () => {
  const { nest, proxy } = await impatient({ ...ONE_ATTEMPT, lockTimeoutMs: 0 });
  const write = () => nest.get(Database).query(sql`UPDATE identity.api_keys SET name = name`);
  await whileHolding(app.pool, 'LOCK identity.api_keys', async () => {
    const waiting = write();
    await until(async () => (await lockWaits()).length > 0);
    proxy.cutAll();
    await expect(waiting).rejects.toMatchObject({ code: 'database_unavailable' });
  });
  await until(async () => (await lockWaits()).length === 0);
  void proxy.cutAtCommit('after');
  await expect(write()).rejects.toMatchObject({ code: 'outcome_unknown' });
});

it('names the loss of a connection that ended before the pool handed it out', async () => {
  const { nest } = await impatient({});
  const connection = await nest.get(Database).connect();
  // Nobody listens yet when PostgreSQL's last words come in one packet with the end of the setup.
  const { client } = connection;
  const ended = new Promise((resolve) => client.removeAllListeners('error').on('error', resolve));
  client.connection.stream.destroy();
  await ended;
  const sent = connection.send(({ runner }) => runner.query('SELECT'));
  await expect(sent.finally(() => connection.release())).rejects.toMatchObject({
    code: 'database_unavailable',
  });
});
