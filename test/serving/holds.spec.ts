import { FakeClock, useApp } from '@test/app';
import { auction, biddingCampaign, catchUp } from '@test/auctions';
import { putBids } from '@test/items';
import { open } from '@test/links';

const clock = new FakeClock('2026-11-10T06:00:00Z');
const app = useApp({ clock });
const HOUR_MS = 3_600_000;

/** Asks until there is no winner, but 50 times at most. */
async function winsInARow(items: string[], fields = {}) {
  const wins: any[] = [];
  for (let next; wins.length < 50 && (next = await auction(app.api, items, fields)).length > 0;)
    wins.push(...next);
  return wins;
}
async function wait(ms: number) {
  clock.advance(ms);
  await catchUp(app);
}

it('holds a new campaign back after a few wins, at the full price, until the holds have faded', async () => {
  await biddingCampaign(app.api, { kettle: null }, { budget_total: '10' });
  await catchUp(app);
  expect((await winsInARow(['kettle'])).map(({ price }) => price)).toEqual(Array(3).fill('1.00'));
  await wait(120_000);
  // None of the three was clicked, so each win now holds a quarter as much.
  expect(await winsInARow(['kettle'])).toHaveLength(10);
});

it('holds the funds that an advertiser’s campaigns share', async () => {
  const { advertiser_id } = await biddingCampaign(
    app.api,
    { mug: null },
    { advertiser: { funds: '10' } },
  );
  await putBids(app.api, (await app.api.createCampaign(advertiser_id)).id, { mug: null });
  await catchUp(app);
  expect(await winsInARow(['mug'])).toHaveLength(3);
});

it('gives a campaign no more slots of one auction than it can pay for', async () => {
  await biddingCampaign(app.api, { a: null, b: null, c: null }, { budget_total: '2' });
  await catchUp(app);
  expect(await auction(app.api, ['a', 'b', 'c'])).toHaveLength(2);
});

it('holds an opened link’s price until the allowance shows it, and only once', async () => {
  await biddingCampaign(app.api, { pan: null }, { budget_total: '2' });
  const links = [];
  for (let round = 0; round < 2; round++) {
    await wait(600_000);
    links.push((await auction(app.api, ['pan']))[0].links);
  }
  await wait(600_000);
  for (const link of [links[0].click, links[0].click, links[1].impression]) await open(link);
  expect(await auction(app.api, ['pan'])).toHaveLength(1);
  await wait(600_000);
  expect(await auction(app.api, ['pan'])).toHaveLength(1);
  await wait(600_000);
  await open(links[1].click);
  expect(await auction(app.api, ['pan'])).toEqual([]);
});

it.each([
  ['budget_total', 7 * 24],
  ['budget_daily', 1],
])('holds part of a %s for each CPA click, for %d hours', async (budget, hours) => {
  const cpa = { pricing_model: 'cpa' };
  await biddingCampaign(app.api, { [budget]: null }, { ...cpa, [budget]: '2' });
  const links = [];
  for (let count = 0; count < 5; count++) {
    await wait(600_000);
    links.push((await auction(app.api, [budget], cpa))[0].links);
  }
  for (const { click } of links) await open(click);
  await wait(hours * HOUR_MS - 0.9 * HOUR_MS);
  expect(await auction(app.api, [budget], cpa)).toEqual([]);
  await wait(2 * HOUR_MS);
  expect(await auction(app.api, [budget], cpa)).toHaveLength(1);
});
