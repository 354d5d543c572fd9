import { DAY_MS } from '@adtill/kernel';
import { ApiClient, click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { join } from '@test/cookie-client';
import { startServices, type Services } from '@test/services';
import { lockOf, until, whileHolding } from '@test/waiting';
import { Pool } from 'pg';
import { ExpirePromoCreditsJob } from '../../libs/billing/src/funds/presentation/expire-promo-credits.job';

const LOCKED = 24;

async function running(api: ApiClient) {
  const { id: owner } = await api.createAdvertiser({ funds: '100' });
  const { id } = await api.createCampaign(owner);
  return { owner, id };
}
type Running = Awaited<ReturnType<typeof running>>;

async function manyRunning(api: ApiClient) {
  const all: Running[] = [];
  while (all.length < LOCKED) all.push(await running(api));
  return all;
}

const lockAll = (all: Running[]) => all.map(({ owner }) => lockOf(owner)).join('; ');

/** The first two are catalog's. The last names no advertiser that it could queue for. */
const changesOf = (api: ApiClient, { owner, id }: Running) => [
  () => api.patch(`/campaigns/${id}`, { budget_total: '50' }),
  () => api.patch(`/advertisers/${owner}`, { name: 'Renamed' }),
  () => api.post(`/advertisers/${owner}/payments`, { amount: '1', reference: 'alone' }),
  () => api.post('/events', { events: [click(id)] }),
  () =>
    api.post('/payments/batch', {
      payments: [{ advertiser_id: owner, amount: '2', reference: 'in a batch' }],
    }),
];

const lockWaits = async (pool: Pool) =>
  (
    await pool.query(
      `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
    )
  ).rowCount!;

const failures = (answers: { status: number; body: any }[]) =>
  answers.filter(({ status }) => status >= 300).map(({ body }) => body);

describe('in one process', () => {
  // No lock times out, so a change that waited on a connection would keep it.
  const app = useApp({ database: { lockTimeoutMs: 0 } });

  it('serves everyone else while changes wait for more advertisers than there are connections', async () => {
    const [held, free] = [await manyRunning(app.api), await running(app.api)];
    const { email, browser } = await join(app.api);

    const { all } = await whileHolding(app.pool, lockAll(held), async () => {
      const waiting = held.map((each, n) => changesOf(app.api, each)[n % 5]!());
      await until(async () => (await lockWaits(app.pool)) >= 3);
      for (const send of [
        () => app.api.get(`/advertisers/${held[0]!.owner}/account`),
        () => browser.signIn(email),
        () => app.api.post('/eligibility', { campaigns: [{ id: free.id }, { id: held[0]!.id }] }),
        ...changesOf(app.api, free),
      ])
        expect(failures([await send()])).toEqual([]);
      // Two that wait in full, one whose turn it is, and the events' lane.
      await until(async () => (await lockWaits(app.pool)) <= 4);
      return { all: Promise.all(waiting) };
    });
    expect(failures(await all)).toEqual([]);
    expect((await app.api.account(held[2]!.owner)).balance).toBe('101.00');
    expect((await app.api.account(held[4]!.owner)).balance).toBe('102.00');
    expect(await app.verify()).toEqual([]);
  });

  it('lets each change through when its own lock goes, although the others stay', async () => {
    const [held, last] = [await manyRunning(app.api), await running(app.api)];
    const pay = (each: Running) => changesOf(app.api, each)[2]!();
    const { all } = await whileHolding(app.pool, lockAll(held), async () => {
      const all = Promise.all(held.map(pay));
      await until(async () => (await lockWaits(app.pool)) >= 3);
      const { paid } = await whileHolding(app.pool, lockOf(last.owner), async () => {
        const paid = pay(last);
        const seen = new Set<string>();
        // More attempts than there are changes, so it has had one too.
        await until(async () => {
          const attempts = await app.sql(
            `SELECT xact_start::text FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
          );
          for (const { xact_start } of attempts) seen.add(xact_start);
          return seen.size > 2 * LOCKED;
        });
        return { paid };
      });
      expect((await paid).status).toBe(201);
      return { all };
    });
    expect(failures(await all)).toEqual([]);
  });
});

describe('a job', () => {
  const clock = new FakeClock('2026-11-10T12:00:00Z');
  // No transaction may wait in full in so small a pool.
  const app = useApp({ clock, database: { lockTimeoutMs: 0, poolSize: 1 } });

  it('gives up its connection while it waits, and then does its work once', async () => {
    const { owner } = await running(app.api);
    await app.api.ok('POST', `/advertisers/${owner}/promo-credits`, {
      amount: '10',
      reference: 'welcome',
      expires_on: '2026-11-10',
    });
    clock.advance(2 * DAY_MS);
    const available = async () => (await app.api.account(owner)).available;
    const { done } = await whileHolding(app.pool, lockOf(owner), async () => {
      const done = app.nest.get(ExpirePromoCreditsJob).run();
      await until(async () => (await lockWaits(app.pool)) === 1);
      await app.api.createAdvertiser();
      return { done };
    });
    await done;
    expect(await available()).toBe('100.00');
    expect(
      await app.sql(`SELECT FROM billing.postings WHERE other_kind = 'promo_expiry'`),
    ).toHaveLength(1);
    expect(await app.verify()).toEqual([]);
  });
});

describe('when the locks stay', () => {
  const app = useApp({ database: { lockTimeoutMs: 300, retryWithinMs: 0 } });

  it('tells each change that another is in the way, and keeps none', async () => {
    const held = await manyRunning(app.api);
    const answers = await whileHolding(app.pool, lockAll(held), () =>
      Promise.all(held.map((each, n) => changesOf(app.api, each)[n % 3]!())),
    );
    expect(failures(answers)).toMatchObject(held.map(() => ({ status: 503, code: 'contention' })));
    expect((await app.api.account(held[2]!.owner)).balance).toBe('100.00');
  });
});

describe('with billing as a service', () => {
  let services: Services;
  let billing: Pool;
  beforeAll(async () => {
    services = await startServices('identity,catalog,activity', 'billing');
    billing = new Pool({ connectionString: services.of('billing').databaseUrl });
  }, 120_000);
  afterAll(() => billing.end().then(() => services.stop()));

  it('keeps catalog’s connections free while billing waits', async () => {
    const { api } = services;
    const [held, free] = [await manyRunning(api), await running(api)];
    let answered = 0;
    const { all } = await whileHolding(billing, lockAll(held), async () => {
      const waiting = held.map((each, n) =>
        changesOf(api, each)[n % 2]!().finally(() => answered++),
      );
      await until(async () => (await lockWaits(billing)) >= 3);
      for (const send of [() => api.get('/advertisers'), ...changesOf(api, free).slice(0, 2)])
        expect(failures([await send()])).toEqual([]);
      expect(answered).toBe(0);
      return { all: Promise.all(waiting) };
    });
    expect(failures(await all)).toEqual([]);
    expect(await services.of('catalog').cli('verify')).toMatchObject({ status: 0 });
  }, 120_000);

  it('does so too for batches that have written there before they meet a lock', async () => {
    const { api } = services;
    // A batch goes in the order of the ids, so the locked advertiser is its last.
    const [firsts, held] = [await manyRunning(api), await running(api)];
    const draft = { name: 'In a batch', pricing_model: 'cpc', rate: '1', budget_total: '9' };
    let answered = 0;
    const { all } = await whileHolding(billing, lockOf(held.owner), async () => {
      const waiting = firsts.slice(0, 12).map(({ owner }) =>
        api
          .post('/campaigns/batch', {
            campaigns: [owner, held.owner].map((advertiser_id) => ({ ...draft, advertiser_id })),
          })
          .finally(() => answered++),
      );
      await until(async () => (await lockWaits(billing)) >= 1);
      for (const send of [
        () => api.get('/advertisers'),
        ...changesOf(api, firsts[20]!).slice(0, 2),
      ])
        expect(failures([await send()])).toEqual([]);
      expect(answered).toBe(0);
      return { all: Promise.all(waiting) };
    });
    expect(failures(await all)).toEqual([]);
    const { data } = await api.ok('GET', `/campaigns?advertiser_id=${held.owner}`);
    expect(data).toHaveLength(13);
  }, 120_000);
});
