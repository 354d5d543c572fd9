import { Database } from '@adtill/platform';
import { FakeClock, useApp } from '@test/app';
import { auction, biddingCampaign, catchUp, flushStatistics } from '@test/auctions';
import { putItems } from '@test/items';
import { StatisticsStore } from '../../libs/serving/src/auctions/application/statistics.store';
import { ForgetStatisticsJob } from '../../libs/serving/src/auctions/presentation/statistics.jobs';

const clock = new FakeClock('2026-11-10T06:00:00Z');
const app = useApp({ clock });
afterEach(() => jest.restoreAllMocks());

async function statistics(id: string, query = '', api = app.api) {
  await flushStatistics(app);
  return api.ok('GET', `/auction-statistics/${id}?${query}`);
}
const reasons = ({ data }: any) => data.map(({ item, reason }: any) => [item, reason]);

it('shows an advertiser how each item fared and why one never wins, and nothing of rivals', async () => {
  const own = await biddingCampaign(app.api, {
    best: '0.90',
    beaten: '0.30',
    'too, low': '0.10',
    unseen: null,
  });
  const rival = await biddingCampaign(app.api, { theirs: '0.654321' });
  await catchUp(app);
  const all = ['best', 'beaten', 'too, low', 'theirs'];
  for (const quality of [1, 1, 0.1]) {
    await auction(app.api, [{ item: 'best', quality }, ...all.slice(1)], {
      slots: 1,
      floor: '0.20',
    });
    await flushStatistics(app);
  }
  const viewer = await app.api.as('viewer', own.advertiser_id);
  const shown = await statistics(own.id, '', viewer);
  const none = { held: 0, not_eligible: 0, estimated: false };
  expect(shown).toEqual({
    totals: {
      ...none,
      auctions: 9,
      entered: 6,
      won: 2,
      share_won: '0.333333',
      outbid: 4,
      below_floor: 3,
      reason: null,
    },
    data: [
      {
        ...none,
        item: 'beaten',
        auctions: 3,
        entered: 3,
        won: 0,
        share_won: '0',
        outbid: 3,
        below_floor: 0,
        reason: 'outbid',
      },
      {
        ...none,
        item: 'best',
        auctions: 3,
        entered: 3,
        won: 2,
        share_won: '0.666667',
        outbid: 1,
        below_floor: 0,
        reason: null,
      },
      {
        ...none,
        item: 'too, low',
        auctions: 3,
        entered: 0,
        won: 0,
        share_won: null,
        outbid: 0,
        below_floor: 3,
        reason: 'below_floor',
      },
    ],
    next_cursor: null,
  });
  expect(reasons(await statistics(own.id, 'item=unseen&item=too,%20low&item=theirs'))).toEqual([
    ['unseen', 'never_a_candidate'],
    ['too, low', 'below_floor'],
    ['theirs', 'never_a_candidate'],
  ]);
  const { next_cursor } = await statistics(own.id, 'limit=1&order=desc');
  expect(reasons(await statistics(own.id, `order=desc&cursor=${next_cursor}`))).toEqual([
    ['best', null],
    ['beaten', 'outbid'],
  ]);
  expect((await viewer.get(`/auction-statistics/${rival.id}`)).status).toBe(404);
});

it('tells a campaign that is not running from one whose budget is held', async () => {
  const paused = await biddingCampaign(app.api, { paused: null });
  await app.api.ok('POST', `/campaigns/${paused.id}/pause`);
  const small = await biddingCampaign(
    app.api,
    { first: null, second: null },
    { budget_total: '1' },
  );
  await catchUp(app);
  for (const item of ['paused', 'first', 'second']) await auction(app.api, [item]);
  expect(reasons(await statistics(paused.id, 'item=paused'))).toEqual([['paused', 'not_eligible']]);
  expect(reasons(await statistics(small.id))).toEqual([
    ['first', null],
    ['second', 'held'],
  ]);
});

it('keeps the counts while they cannot be written', async () => {
  const { id } = await biddingCampaign(app.api, { kept: null });
  await catchUp(app);
  await auction(app.api, ['kept']);
  jest.spyOn(app.nest.get(Database), 'connect').mockRejectedValueOnce(new Error('away'));
  await expect(flushStatistics(app)).rejects.toThrow('away');
  await auction(app.api, ['kept']);
  expect((await statistics(id)).totals.won).toBe(2);
});

it('counts a write once, although its answer is lost and it is sent again', async () => {
  const { id } = await biddingCampaign(app.api, { once: null });
  await catchUp(app);
  await auction(app.api, ['once']);
  const store = app.nest.get(StatisticsStore);
  const add = store.add.bind(store);
  jest.spyOn(store, 'add').mockImplementationOnce(async (write) => {
    await add(write);
    throw new Error('lost');
  });
  await expect(flushStatistics(app)).rejects.toThrow('lost');
  await auction(app.api, ['once']);
  expect((await statistics(id)).totals.won).toBe(2);
});

it('counts by the advertiser’s day, and forgets a day after 35 more', async () => {
  const { id } = await biddingCampaign(
    app.api,
    { old: null },
    { advertiser: { time_zone: 'Pacific/Auckland' } },
  );
  for (const instant of ['2026-11-10T10:00:00Z', '2026-11-10T12:00:00Z']) {
    clock.set(instant);
    await catchUp(app);
    await auction(app.api, ['old']);
    await flushStatistics(app);
  }
  const won = async (query = '') => (await statistics(id, query)).totals.won;
  expect([await won(), await won('to=2026-11-10'), await won('from=2026-11-11')]).toEqual([
    2, 1, 1,
  ]);
  clock.set('2026-12-16T12:00:00Z');
  await app.nest.get(ForgetStatisticsJob).run();
  expect([await won('to=2026-11-10'), await won()]).toEqual([0, 1]);
});

it('picks the same winners once it has stopped counting, and scales the counts up', async () => {
  const items = Array.from({ length: 1_000 }, (_, place) => `many-${place}`);
  const { id: advertiserId } = await app.api.createAdvertiser({ funds: '100000' });
  await putItems(app.api, advertiserId, items);
  const promoteAll = (rate: string) =>
    app.api.createCampaign(advertiserId, { all_items: true, rate });
  const best = await promoteAll('0.50');
  for (const rate of ['0.10', '0.20', '0.30', '0.40']) await promoteAll(rate);
  const otherSeller = await biddingCampaign(app.api, { 'many-0': '0.45' });
  const paused = await biddingCampaign(app.api, { 'many-1': '0.99' });
  await app.api.ok('POST', `/campaigns/${paused.id}/pause`);
  await catchUp(app);
  await flushStatistics(app);
  const candidates = items.map((item, place) => ({ item, quality: place === 0 ? 1 : 0.4 / place }));
  const winners = async () =>
    (await auction(app.api, candidates, { slots: 2 })).map((winner: any) => [
      winner.item,
      winner.campaign_id,
      winner.price,
    ]);
  const expected = [
    ['many-0', best.id, '0.45'],
    ['many-1', best.id, '0.50'],
  ];

  // Five campaigns on a thousand items fill the tally, so only this first auction is counted.
  expect(await winners()).toEqual(expected);
  expect(await winners()).toEqual(expected);
  await app.api.ok('PATCH', `/campaigns/${best.id}`, { rate: '0.44' });
  await catchUp(app);
  expect(await winners()).toEqual([
    ['many-0', otherSeller.id, '0.44'],
    ['many-1', best.id, '0.44'],
  ]);

  // A write that fails in the middle of the rows loses none and doubles none.
  const store = app.nest.get(StatisticsStore);
  const add = store.add.bind(store);
  jest.spyOn(store, 'add').mockImplementationOnce(add).mockRejectedValueOnce(new Error('away'));
  await expect(flushStatistics(app)).rejects.toThrow('away');
  const { totals, data } = await statistics(best.id, 'item=many-0&item=many-999');
  expect(totals).toMatchObject({ auctions: 3_000, won: 6, estimated: true });
  expect(data).toMatchObject([
    { won: 3, outbid: 0 },
    { won: 0, outbid: 3 },
  ]);
});
