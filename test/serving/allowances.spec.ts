import { BillingPort } from '@adtill/billing';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { auction, biddingCampaign, catchUp } from '@test/auctions';
import { putItems } from '@test/items';
import { LANDING_URL, linksFor, open } from '@test/links';
import { until } from '@test/waiting';
import { AllowanceCache } from '../../libs/serving/src/allowances/application/allowance-cache';
import { FollowAllowancesJob } from '../../libs/serving/src/auctions/presentation/follow-allowances.job';
import { BidIndex } from '../../libs/serving/src/bids/application/bid-index';

const clock = new FakeClock('2026-11-10T06:00:00Z');
const app = useApp({ clock });

const changesSince = (cursor: string | null) =>
  app.nest.get(BillingPort).getAllowanceChanges(cursor, clock.now().toISOString());
const winning = async (items: string[]) =>
  (await auction(app.api, items, { slots: 40 })).map(({ item }: any) => item).sort();

it('loads nothing until there are items', async () => {
  const { id } = await app.api.createAdvertiser();
  await app.api.createCampaign(id);
  const loaded = async () => {
    await app.nest.get(BidIndex).catchUp();
    await app.nest.get(FollowAllowancesJob).run(new AbortController().signal);
    return app.nest.get(AllowanceCache).size;
  };
  expect(await loaded()).toBe(0);
  const request = { currency: 'EUR', slots: 1, candidates: [] };
  expect(await app.api.ok('POST', '/auctions', request)).toEqual({ winners: [] });
  await putItems(app.api, id, ['first']);
  expect(await loaded()).toBe(1);
});

it('names a charged campaign and its funds, but not the advertiser’s other campaigns', async () => {
  const { id: advertiserId } = await app.api.createAdvertiser({ funds: '100' });
  const { id } = await app.api.createCampaign(advertiserId);
  await app.api.createCampaign(advertiserId);
  // Another spec's long transaction makes the feed repeat itself once, as it ends.
  await until(async () => {
    const { cursor } = await changesSince(null);
    await app.api.send(click(id, { price: '0.01' }));
    const { campaignIds, funds } = await changesSince(cursor);
    expect(campaignIds).toContain(id);
    expect(funds).toEqual([{ advertiserId, amount: expect.stringMatching(/^99\.9/) }]);
    return campaignIds.length === 1;
  });
});

it('misses no commit that is overtaken by later ones, even from a savepoint', async () => {
  const [slow, quick] = [
    await biddingCampaign(app.api, { slow: null }),
    await biddingCampaign(app.api, { quick: null }),
  ];
  await catchUp(app);
  const outsider = await app.pool.connect();
  await outsider.query(`
    BEGIN; SAVEPOINT inner_work;
    UPDATE billing.campaigns SET spend_total = 1000 WHERE id = '${slow.id}';
    RELEASE inner_work`);
  for (let round = 0; round < 2; round++) {
    await app.api.send(click(quick.id));
    await catchUp(app);
  }
  expect(await winning(['slow'])).toEqual(['slow']);
  await outsider.query('COMMIT').finally(() => outsider.release());
  await catchUp(app);
  expect(await winning(['slow'])).toEqual([]);
});

it('starts again from everything when another database server answers', async () => {
  const { id } = await biddingCampaign(app.api, { moved: null });
  const [position, atMs] = JSON.parse((await changesSince(null)).cursor);
  const changes = await changesSince(JSON.stringify([`${position}1`, atMs]));
  expect(changes).toMatchObject({ isEverything: true, campaignIds: expect.arrayContaining([id]) });
});

it('follows what changes at an advertiser’s midnight, with no write', async () => {
  const advertiser = { time_zone: 'Asia/Kathmandu' };
  const make = (item: string, terms: object) =>
    biddingCampaign(app.api, { [item]: null }, { advertiser, ...terms });
  await make('starts', { starts_on: '2026-11-11' });
  await make('ends', { ends_on: '2026-11-10' });
  await make('elsewhere', { ends_on: '2026-11-10', advertiser: {} });
  await app.api.send(click((await make('daily', { budget_daily: '1' })).id));
  const { advertiser_id } = await make('credit', {
    advertiser: { ...advertiser, funds: undefined },
  });
  await app.api.ok('POST', `/advertisers/${advertiser_id}/promo-credits`, {
    amount: '50',
    reference: 'welcome',
    expires_on: '2026-11-10',
  });
  const items = ['credit', 'daily', 'elsewhere', 'ends', 'starts'];
  clock.set('2026-11-10T18:14:59.999Z');
  await catchUp(app);
  expect(await winning(items)).toEqual(['credit', 'elsewhere', 'ends']);
  clock.advance(1);
  await catchUp(app);
  expect(await winning(items)).toEqual(['daily', 'elsewhere', 'starts']);
});

it('bills an ad that goes out after its last day, before the campaign has been read again', async () => {
  clock.set('2026-11-11T23:59:59.900Z');
  const { id } = await biddingCampaign(app.api, { last: null }, { ends_on: '2026-11-11' });
  await catchUp(app);
  clock.advance(200);
  await app.nest.get(AllowanceCache).readChanges();
  await open((await auction(app.api, ['last']))[0].links.click);
  expect(await app.api.campaign(id)).toMatchObject({ spend_total: '1.00' });
});

it('dates an ad when it goes out, however long ago its campaign was read', async () => {
  clock.set('2026-11-12T01:00:00Z');
  const { id } = await biddingCampaign(app.api, { late: null }, { landing_url: LANDING_URL });
  await catchUp(app);
  await linksFor(app.api, { id });
  clock.advance(3_600_000);
  await catchUp(app);
  const [winner] = await auction(app.api, ['late']);
  const links = [winner.links.click, (await linksFor(app.api, { id })).click];
  // A link expires 24 hours after its ad.
  clock.advance(24 * 3_600_000 - 1_000);
  for (const link of links) await open(link);
  expect(await app.api.campaign(id)).toMatchObject({ spend_total: '2.00' });
});

it('lets a paced campaign in again as time passes', async () => {
  clock.set('2026-11-14T06:00:00Z');
  const { id } = await biddingCampaign(
    app.api,
    { paced: null },
    { budget_daily: '100', pacing: 'even' },
  );
  await app.api.send(click(id, { quantity: 50 }));
  await catchUp(app);
  expect(await winning(['paced'])).toEqual([]);
  clock.set('2026-11-14T12:00:00Z');
  await catchUp(app);
  expect(await winning(['paced'])).toEqual(['paced']);
});

it('tells eligibility at once of a campaign that it has not been asked about', async () => {
  const [other, { id }] = [
    await biddingCampaign(app.api, { x: null }),
    await biddingCampaign(app.api, { y: null }),
  ];
  const ask = async (id: string) =>
    (await app.api.ok('POST', '/eligibility', { campaigns: [{ id }] })).results[0];
  await catchUp(app);
  await ask(other.id);
  await app.api.send(click(id));
  expect(await ask(id)).toMatchObject({ remaining: '999.00' });
});
