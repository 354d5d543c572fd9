import { createLogger } from '@adtill/platform';
import { click } from '@test/api-client';
import { FakeClock, startApp, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';

const NOW = '2026-11-10T12:00:00Z';
const clock = new FakeClock(NOW);
// Some tests make the database fail on purpose.
const app = useApp({ clock, logger: createLogger('silent') });

beforeEach(() => clock.set(NOW));
afterEach(() => expectBooksToAgree(app));

async function running(campaign = {}, advertiser = {}) {
  const { id: owner } = await app.api.createAdvertiser({ funds: '10000', ...advertiser });
  const { id } = await app.api.createCampaign(owner, { starts_on: '2026-11-01', ...campaign });
  return { owner, id };
}

const brief = ({ status, billed, absorbed, reason }: Record<string, string | null>) =>
  [status, billed, absorbed, reason].filter(Boolean).join(' ');
const send = async (...events: unknown[]) => (await app.api.send(...events)).map(brief);
const at = (id: string, ...times: string[]) =>
  times.map((occurred_at) => click(id, { occurred_at }));
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const BILLED = 'recorded 1.00 0.00';
const absorbedAs = (reason: string) => `recorded 0.00 1.00 ${reason}`;

/** Runs `work` while another connection holds the advertiser's account. */
async function whileLocked<T>(owner: string, work: () => Promise<T>) {
  const holder = await app.pool.connect();
  await holder.query('BEGIN');
  await holder.query('SELECT FROM billing.accounts WHERE advertiser_id = $1 FOR UPDATE', [owner]);
  try {
    return await work();
  } finally {
    await holder.query('ROLLBACK');
    holder.release();
  }
}

/** Runs `work` while the database refuses to store an event whose item is "poison". */
async function whilePoisoned<T>(work: () => Promise<T>) {
  await app.sql(
    `ALTER TABLE billing.events ADD CONSTRAINT poison CHECK (item <> 'poison') NOT VALID`,
  );
  return work().finally(() => app.sql('ALTER TABLE billing.events DROP CONSTRAINT poison'));
}

describe('limits', () => {
  it('lands exactly on the budget when 70 clicks arrive at once', async () => {
    const { id } = await running({ budget_total: '10' });
    await Promise.all(times(70, () => send(click(id))));
    expect(await app.api.campaign(id)).toMatchObject({
      spend_total: '10.00',
      absorbed_total: '60.00',
      delivery: { eligible: false, reason: 'budget_total_exceeded' },
    });
  });

  it('starts a new budget day at the advertiser’s midnight', async () => {
    const { id } = await running({ budget_daily: '1' }, { time_zone: 'America/Sao_Paulo' });
    expect(
      await send(...at(id, '2026-11-05T02:59:00Z', '2026-11-05T03:00:00Z', '2026-11-05T02:00:00Z')),
    ).toEqual([BILLED, BILLED, absorbedAs('budget_daily_exceeded')]);
  });

  it('runs a one-day campaign for 25 hours when the clocks go back', async () => {
    const { id } = await running({ ends_on: '2026-11-01' }, { time_zone: 'America/New_York' });
    const edges = ['01T03:59:59', '01T04:00:00', '02T04:59:59', '02T05:00:00'];
    expect(await send(...at(id, ...edges.map((edge) => `2026-11-${edge}Z`)))).toEqual([
      absorbedAs('not_started'),
      BILLED,
      BILLED,
      absorbedAs('ended'),
    ]);
    expect(await app.api.campaign(id)).toMatchObject({
      starts_on: '2026-11-01',
      ends_on: '2026-11-01',
    });
  });

  it('bills a million impressions at a CPM of 4.005 as 4005.00', async () => {
    const { id } = await running({ pricing_model: 'cpm', rate: '4.005', budget_total: '5000' });
    const shown = (quantity: number) => click(id, { kind: 'impression', quantity });
    expect(await send(shown(1), shown(999_999))).toEqual([
      'recorded 0.004005 0.00',
      'recorded 4004.995995 0.00',
    ]);
    expect((await app.api.campaign(id)).spend_total).toBe('4005.00');
  });

  it('shares funds between campaigns, and bills nothing again after a top-up', async () => {
    const { owner, id } = await running({}, { funds: '1.50' });
    const short = click((await app.api.createCampaign(owner)).id);
    expect(await send(click(id), short)).toEqual([BILLED, 'recorded 0.50 0.50 out_of_funds']);
    await app.api.pay(owner, '5');
    expect(await send(short, click(id))).toEqual(['duplicate 0.50 0.50 out_of_funds', BILLED]);
  });

  it('bills a clearing price up to the rate', async () => {
    const { id } = await running();
    expect(await send(click(id, { price: '0.40' }), click(id, { price: '1.25' }))).toEqual([
      'recorded 0.40 0.00',
      'recorded 1.00 0.25 above_rate',
    ]);
  });
});

describe('terms over time', () => {
  it('judges a late event by the terms under which its ad was served', async () => {
    const { id } = await running();
    clock.set('2026-11-10T13:00:00Z');
    await app.api.ok('PATCH', `/campaigns/${id}`, { rate: '2' });
    clock.set('2026-11-10T14:00:00Z');
    await app.api.ok('POST', `/campaigns/${id}/pause`);
    expect(
      await send(
        ...at(id, '2026-11-10T12:59:59.999Z', '2026-11-10T13:00:00Z'),
        click(id, { served_at: NOW }),
        click(id),
      ),
    ).toEqual([BILLED, 'recorded 2.00 0.00', BILLED, 'recorded 0.00 2.00 paused']);
  });

  it('lets the first terms reach back to a start that was moved earlier', async () => {
    const { id } = await running();
    await app.api.ok('PATCH', `/campaigns/${id}`, { starts_on: '2020-01-01', rate: '9' });
    expect(await send(...at(id, '2020-01-01T00:00:00Z', '2019-12-31T23:59:59Z'))).toEqual([
      BILLED,
      absorbedAs('not_started'),
    ]);
  });
});

describe('once only', () => {
  it('repeats the first outcome, and refuses an id with other content', async () => {
    const { id } = await running();
    const event = click(id);
    const expected = ['duplicate 1.00 0.00', 'rejected id_conflict'];
    expect(await send(event, event, { ...event, quantity: 2 })).toEqual([BILLED, ...expected]);
    clock.advance(60_000);
    expect(await send(event, { ...event, item: 'shoes' })).toEqual(expected);
    expect((await app.api.campaign(id)).spend_total).toBe('1.00');
  });

  it('counts an id within its advertiser', async () => {
    const [one, other] = [await running(), await running()];
    const sibling = await app.api.createCampaign(one.owner);
    expect(
      await send(...[one, other, sibling].map(({ id }) => click(id, { id: 'shared' }))),
    ).toEqual([BILLED, BILLED, 'rejected id_conflict']);
  });

  it('records 999 events around a bad one', async () => {
    const { id } = await running();
    const results = await send(
      ...times(1_000, (index) => click(id, index === 500 ? { kind: 'tap' } : {})),
    );
    expect(results).toEqual(times(1_000, (index) => (index === 500 ? 'rejected invalid' : BILLED)));
  });

  it('rejects events of unknown and deleted campaigns', async () => {
    const { owner, id } = await running();
    await app.api.ok('DELETE', `/campaigns/${id}`);
    expect(await send(click(id), click(owner))).toEqual(
      times(2, () => 'rejected unknown_campaign'),
    );
  });

  it('charges once when a write fails and the event is sent again, and spares its neighbours', async () => {
    const { owner, id } = await running();
    const events = times(9, (index) => click(id, { item: index === 4 ? 'poison' : 'shoes' }));
    const answers = await whilePoisoned(async () => {
      // Behind a lock the requests gather, and so share the transaction that fails.
      const waiting = await whileLocked(owner, async () => {
        const requests = events.map((event) => app.api.post('/events', { events: [event] }));
        await running();
        return requests;
      });
      return Promise.all(waiting);
    });
    expect(answers.map(({ status }) => status)).toEqual(
      times(9, (index) => (index === 4 ? 500 : 200)),
    );
    expect(await send(...events)).toEqual(
      times(9, (index) => (index === 4 ? BILLED : 'duplicate 1.00 0.00')),
    );
    expect((await app.api.account(owner)).balance).toBe('9991.00');
  });
});

describe('at the same time', () => {
  it('lets a locked account hold up nobody else, then charges its requests together', async () => {
    const [held, free] = [await running(), await running()];
    let answered = 0;
    const waiting = await whileLocked(held.owner, async () => {
      const requests = times(20, () => send(click(held.id)).finally(() => answered++));
      for (let round = 0; round < 3; round++) expect(await send(click(free.id))).toEqual([BILLED]);
      expect(answered).toBe(0);
      return requests;
    });
    expect(await Promise.all(waiting)).toEqual(times(20, () => [BILLED]));
    // A transaction posts once for each campaign and month.
    const { data } = await app.api.ok('GET', `/advertisers/${held.owner}/ledger`);
    expect(data.length).toBeLessThan(10);
  });

  it('asks for the events again when an account stays locked', async () => {
    const { owner, id } = await running();
    const event = click(id);
    const ticking = setInterval(() => clock.advance(60_000), 20);
    const answer = await whileLocked(owner, () =>
      app.api.post('/events', { events: [event] }),
    ).finally(() => clearInterval(ticking));
    expect([answer.status, answer.headers.has('retry-after')]).toEqual([503, true]);
    expect(await send(event)).toEqual([BILLED]);
  });

  it('bills once and within the funds across two instances', async () => {
    const { owner, id } = await running({}, { funds: '25' });
    const second = await startApp({ clock }, app.env);
    const requests = times(40, () => click(id)).flatMap((event) => [
      app.api.send(event),
      second.api.send(event),
    ]);
    const results = (await Promise.all(requests).finally(second.stop)).flat();
    expect(results.filter(({ status }) => status === 'recorded')).toHaveLength(40);
    expect(await app.api.campaign(id)).toMatchObject({
      spend_total: '25.00',
      absorbed_total: '15.00',
    });
    expect((await app.api.account(owner)).balance).toBe('0.00');
  });
});

describe('looking up an event', () => {
  it.each(['a/b?c#d%2F e', 'Łódź-测试', '🧾'.repeat(128)])('explains event %#', async (eventId) => {
    const [{ owner, id }, other] = [await running(), await running()];
    await send(click(id, { id: eventId, price: '1.25', quantity: 2 }));
    const lookUp = (advertiser: string) =>
      app.api.get(`/advertisers/${advertiser}/events/${encodeURIComponent(eventId)}`);
    expect((await lookUp(owner)).body).toMatchObject({
      id: eventId,
      revision: 1,
      cost: '2.50',
      billed: '2.00',
      reason: 'above_rate',
      posting_number: 2,
      explanation: expect.stringContaining('2.00 EUR was billed and 0.50 EUR absorbed'),
    });
    expect((await lookUp(other.owner)).status).toBe(404);
  });
});
