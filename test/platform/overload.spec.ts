import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '@adtill/platform';
import { ADMIN_KEY, click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { lockOf, until, whileHolding } from '@test/waiting';

// No lock times out and the clock stands still, so a refusal can only come from a bound.
const app = useApp({
  clock: new FakeClock('2026-11-15T12:00:00Z'),
  database: { poolSize: 4, poolQueueLength: 300, lockTimeoutMs: 0, connectTimeoutMs: 60_000 },
});

type Answer = Awaited<ReturnType<typeof app.api.get>>;

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const refusal = ({ status, headers, body }: Answer) => [
  status,
  headers.get('retry-after'),
  body.code,
];
const BUSY = [503, '1', 'busy'];

async function running() {
  const { id: owner } = await app.api.createAdvertiser({ funds: '1000' });
  const { id } = await app.api.createCampaign(owner, { rate: '0.01' });
  return { owner, id };
}

/** Sends all at once. `early` fills with the answers as they come. */
function flood(sends: (() => Promise<Answer>)[]) {
  const early: Answer[] = [];
  const all = Promise.all(
    sends.map((send) => send().then((answer) => (early.push(answer), answer))),
  );
  return { early, all };
}

const batches = (count: number, campaignId: string) =>
  times(count, () => {
    const events = times(1_000, () => click(campaignId));
    return () => app.api.post('/events', { events });
  });

const payments = (count: number, owner: string) =>
  times(
    count,
    (n) => () =>
      app.api.post(`/advertisers/${owner}/payments`, { amount: '1', reference: `r${n}` }),
  );

/** Holds a lock until some sends are refused. Then the rest pass, and the refused pass as new. */
async function overflow(
  lock: string,
  sends: (() => Promise<Answer>)[],
  refused: number,
  meanwhile = async () => {},
) {
  const { all } = await whileHolding(app.pool, lock, async () => {
    const sent = flood(sends);
    await until(() => sent.early.length >= refused);
    expect(sent.early.map(refusal)).toEqual(sent.early.map(() => BUSY));
    await meanwhile();
    return sent;
  });
  const answers = [];
  for (const [index, answer] of (await all).entries())
    answers.push(answer.status === 503 ? await sends[index]!() : answer);
  return answers;
}

const statusesOf = (answers: Answer[]) =>
  new Set(answers.flatMap(({ body }) => body.results.map(({ status }: any) => status)));

describe('past a bound, callers are refused and nothing is lost', () => {
  it('events that wait to be written', async () => {
    const { owner, id } = await running();
    const answers = await overflow('LOCK billing.events', batches(53, id), 3);
    expect(statusesOf(answers)).toEqual(new Set(['recorded']));
    expect((await app.api.account(owner)).balance).toBe('470.00');
  });

  it('events behind one lock, which leave room for others', async () => {
    const [held, free] = [await running(), await running()];
    const answers = await overflow(lockOf(held.owner), batches(40, held.id), 10, async () => {
      // Once the line is full, more are refused before they take any room.
      const extra = { events: [click(held.id, { kind: 'impression' })] };
      const isFull = async () => {
        const sent = await Promise.race([app.api.post('/events', extra), sleep(200)]);
        return sent?.body.detail.startsWith('Too many events are waiting for this advertiser');
      };
      await until(isFull);
      expect((await batches(1, free.id)[0]!()).status).toBe(200);
    });
    expect(statusesOf(answers)).toEqual(new Set(['recorded']));
    expect((await app.api.account(held.owner)).balance).toBe('600.00');
  });

  it('changes to one advertiser', async () => {
    const { owner } = await running();
    const answers = await overflow(lockOf(owner), payments(210, owner), 9);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([201]));
    expect((await app.api.account(owner)).balance).toBe('1210.00');
  });

  it('requests that wait for a connection', async () => {
    const { owner } = await running();
    const taken = await Promise.all(times(4, () => app.nest.get(Database).connect()));
    const { early, all } = flood(
      times(310, () => () => app.api.get(`/advertisers/${owner}/account`)),
    );
    await until(() => early.length === 10);
    expect(early.map(refusal)).toEqual(times(10, () => BUSY));
    await Promise.all(taken.map((connection) => connection.release()));
    expect((await all).filter(({ status }) => status === 200)).toHaveLength(300);
  });

  it.each([
    ['of a stated length', { 'content-length': 2_000_000 }],
    ['in chunks', {}],
  ])('large bodies %s, which leave room for small ones', async (_, length) => {
    const { id } = await running();
    const refusals: unknown[] = [];
    const headers = {
      authorization: `Bearer ${ADMIN_KEY}`,
      'content-type': 'application/json',
      ...length,
    };
    const stalled = times(30, () => {
      const upload = request(`${app.url}/api/v1/events`, { method: 'POST', headers, agent: false });
      upload.setHeader('connection', 'keep-alive');
      upload.on('response', (answer) =>
        refusals.push([answer.statusCode, answer.headers['retry-after']]),
      );
      upload.on('error', () => {}).write(' '.repeat(1_999_000));
      return upload;
    });
    await until(() => refusals.length >= 5);
    expect(refusals).toEqual(refusals.map(() => [503, '1']));
    expect(await app.api.send(click(id))).toMatchObject([{ status: 'recorded' }]);

    // Callers that go away give their room back.
    for (const upload of stalled) upload.destroy();
    const large = JSON.stringify({ events: [click(id)] }).padEnd(2_000_000);
    await until(async () => (await app.api.post('/events', large)).status === 200);
  });
});

it('serves others while events, payments and changes pile up behind one advertiser’s lock', async () => {
  const [held, free] = [await running(), await running()];
  const work = ({ owner, id }: typeof held, count: number) => [
    ...payments(count, owner),
    ...times(count, (n) => [
      () => app.api.post('/events', { events: [click(id)] }),
      () => app.api.patch(`/campaigns/${id}`, { budget_total: `${2_000 + n}` }),
      () => app.api.patch(`/advertisers/${owner}`, { name: `Acme ${n}` }),
      () => app.api.patch(`/advertisers/${owner}/account`, { credit_limit: `${n}` }),
    ]).flat(),
  ];
  const failures = (answers: Answer[]) => answers.filter(({ status }) => status >= 300);
  const { all } = await whileHolding(app.pool, lockOf(held.owner), async () => {
    const piled = flood(work(held, 20));
    await until(
      async () =>
        (
          await app.sql(
            "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
          )
        ).length >= 2,
    );
    for (const send of work(free, 2)) expect(failures([await send()])).toEqual([]);
    expect((await app.api.account(held.owner)).balance).toBe('1000.00');
    expect(piled.early).toEqual([]);
    return piled;
  });
  expect(failures(await all)).toEqual([]);
  expect((await app.api.account(held.owner)).balance).toBe('1019.80');
  expect(await app.verify()).toEqual([]);
});
