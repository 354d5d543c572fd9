import { DELIVERY_STATES } from '@adtill/kernel';
import { click, type ApiClient } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';

const clock = new FakeClock('2026-11-10T12:00:00Z');
const app = useApp({ clock });
const REASON = { reason: 'Review' };

async function listAll(query: string, api: ApiClient = app.api) {
  const all = [];
  for (let cursor = ''; ;) {
    const page = await api.ok('GET', `/campaigns?${query}${cursor}`);
    all.push(...page.data);
    if (!page.next_cursor) return all;
    cursor = `&cursor=${page.next_cursor}`;
  }
}
const namesIn = async (query: string, api?: ApiClient) =>
  (await listAll(query, api)).map(({ name }) => name);

/** Campaigns on both sides of each limit, for an advertiser in the zone. */
async function addEdges(time_zone: string) {
  const owner = async (funds?: string, account?: object) => {
    const { id } = await app.api.createAdvertiser({ time_zone, funds });
    if (account) await app.api.ok('PATCH', `/advertisers/${id}/account`, account);
    return id;
  };
  const add = async (
    advertiser: string,
    terms: object,
    quantity = 0,
    action = '',
    body?: object,
  ) => {
    const { id } = await app.api.createCampaign(advertiser, { starts_on: '2026-11-01', ...terms });
    if (quantity > 0) await app.api.send(click(id, { quantity }));
    if (action) await app.api.ok('POST', `/campaigns/${id}/${action}`, body);
  };
  const rich = await owner('10000');
  for (const day of ['2026-11-09', '2026-11-10', '2026-11-11', '2026-11-12']) {
    await add(rich, { starts_on: day });
    await add(rich, { ends_on: day });
  }
  for (const clicks of [7, 8, 9, 10]) await add(rich, { budget_total: '10' }, clicks);
  for (const clicks of [1, 2]) await add(rich, { budget_daily: '2.50' }, clicks);
  await add(rich, { budget_daily: '0.50' });
  await add(rich, { pricing_model: 'cpm', rate: '500', budget_total: '1' });
  await add(rich, { budget_total: '10' }, 9, 'pause');
  await add(rich, {}, 0, 'archive');
  await add(rich, {}, 0, 'suspend', REASON);

  const taxed = await owner('12', { tax_rate: '100' });
  for (const rate of ['0', '1', '1.01', '3']) await add(taxed, { rate });
  await add(taxed, { rate: '1' }, 5);
  const promoted = await owner();
  const credit = { amount: '5', reference: 'welcome', expires_on: '2026-11-11' };
  await app.api.ok('POST', `/advertisers/${promoted}/promo-credits`, credit);
  await add(promoted, {});
  await add(await owner(), {});
  const stopped = await owner('10');
  await add(stopped, {}, 0, 'pause');
  await add(stopped, {}, 0, 'archive');
  await app.api.ok('POST', `/advertisers/${stopped}/suspend`, REASON);
}

it('lists and counts exactly the campaigns that say they are in a state, at any hour', async () => {
  for (const zone of ['Pacific/Kiritimati', 'UTC', 'Pacific/Pago_Pago']) await addEdges(zone);
  const onSchedule = [null, 'budget_daily_exceeded', 'out_of_funds'];
  const seen = new Set();
  for (const at of ['10T12:00', '10T23:59', '11T00:00', '11T10:00', '11T11:00', '12T12:00']) {
    clock.set(`2026-11-${at}:00Z`);
    const all = await listAll('limit=200');
    const inState = (state: string) =>
      all.filter(({ delivery: { reason }, budget_total_level: level }) =>
        state === 'budget_low'
          ? level === 'low' && onSchedule.includes(reason)
          : (reason ?? 'running') === state,
      );
    for (const state of DELIVERY_STATES) {
      expect(await listAll(`delivery=${state}&limit=7`)).toEqual(inState(state));
      if (inState(state).length > 0) seen.add(state);
    }
    const attention = await app.api.ok('GET', '/campaigns/attention');
    for (const state of ['suspended', 'out_of_funds', 'budget_total_exceeded', 'budget_low']) {
      const found = inState(state);
      expect(attention[state]).toEqual({ count: found.length, data: found.slice(-3).reverse() });
    }
  }
  expect(seen).toEqual(new Set(DELIVERY_STATES));
}, 120_000);

it('finds the few among many, with the other filters, and for an advertiser only its own', async () => {
  const { id } = await app.api.createAdvertiser({ funds: '5' });
  const add = (name: string, rate: string) => app.api.createCampaign(id, { name, rate });
  await add('Dear boots', '6');
  const cheap = {
    advertiser_id: id,
    name: 'Cheap',
    pricing_model: 'cpc',
    rate: '1',
    budget_total: '9',
  };
  for (let batch = 0; batch < 6; batch++)
    await app.api.ok('POST', '/campaigns/batch', { campaigns: Array(100).fill(cheap) });
  await add('Dear hats', '6');
  await add('Cheap boots', '1');

  const own = await app.api.as('viewer', id);
  const unfunded = 'delivery=out_of_funds&limit=1';
  expect(await namesIn(unfunded, own)).toEqual(['Dear boots', 'Dear hats']);
  expect(await namesIn(`${unfunded}&order=desc&advertiser_id=${id}`)).toEqual([
    'Dear hats',
    'Dear boots',
  ]);
  expect(await namesIn(`${unfunded}&search=boots`)).toEqual(['Dear boots']);
  expect(await namesIn(`${unfunded}&status=paused`)).toEqual([]);
  expect(await namesIn('delivery=running&limit=200', own)).toHaveLength(601);
  expect(await own.ok('GET', '/campaigns/attention')).toMatchObject({
    out_of_funds: { count: 2 },
    suspended: { count: 0, data: [] },
  });
  expect((await app.api.get('/campaigns?delivery=asleep')).status).toBe(400);
}, 120_000);

it('lists and counts suspended advertisers', async () => {
  const { data } = await app.api.ok('GET', '/advertisers?limit=200');
  const { id } = await app.api.createAdvertiser();
  const suspended = [
    ...data.filter(({ suspension }) => suspension),
    await app.api.ok('POST', `/advertisers/${id}/suspend`, REASON),
  ];
  expect((await app.api.ok('GET', '/advertisers?suspended=true')).data).toEqual(suspended);
  expect(await app.api.ok('GET', '/advertisers/attention')).toEqual({
    suspended: { count: suspended.length, data: suspended.slice(-3).reverse() },
  });
  const other = await app.api.as('viewer', (await app.api.createAdvertiser()).id);
  expect(await other.ok('GET', '/advertisers/attention')).toEqual({
    suspended: { count: 0, data: [] },
  });
});
