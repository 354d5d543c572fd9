import { CatalogPort } from '@adtill/catalog';
import { toDecimal } from '@adtill/kernel';
import { useApp } from '@test/app';
import { putBids, putItems } from '@test/items';
import { BidIndex } from '../../libs/serving/src/bids/application/bid-index';
import { MemoryBidIndex } from '../../libs/serving/src/bids/store/memory-bid-index';

const app = useApp();
let index: BidIndex;
let catalog: CatalogPort;
let advertiserId: string;
let id: string;

beforeEach(async () => {
  index = app.nest.get(BidIndex);
  catalog = app.nest.get(CatalogPort);
  advertiserId = (await app.api.createAdvertiser()).id;
  ({ id } = await app.api.createCampaign(advertiserId));
});
afterEach(() => jest.restoreAllMocks());

/** The advertiser's bids by campaign. An index that starts now must have the same. */
async function bidsOn(item: string) {
  const [followed, loaded] = await Promise.all(
    [index, new MemoryBidIndex(catalog)].map(async (each) => {
      await each.catchUp();
      const own = each.offersOn(item).filter((offer) => offer.advertiserId === advertiserId);
      return own
        .map(({ campaignId, bid }) => `${campaignId} ${bid === null ? 'rate' : toDecimal(bid)}`)
        .sort();
    }),
  );
  expect(followed).toEqual(loaded);
  return followed;
}

it('is not loaded until it is asked to', async () => {
  expect(index.isReady).toBe(false);
  await index.catchUp();
  expect(index.isReady).toBe(true);
});

it('follows items, bids and campaigns', async () => {
  await putItems(app.api, advertiserId, ['mug', 'cup']);
  expect(await bidsOn('mug')).toEqual([]);
  await putBids(app.api, id, { mug: '0.123456' });
  expect(await bidsOn('mug')).toEqual([`${id} 0.123456`]);
  await putItems(app.api, advertiserId, ['mug'], { active: false });
  expect(await bidsOn('mug')).toEqual([]);
  await putItems(app.api, advertiserId, ['mug'], { landing_url: 'https://shop.test/größe' });
  await app.api.ok('PATCH', `/campaigns/${id}`, { all_items: true });
  expect(await bidsOn('mug')).toEqual([`${id} 0.123456`]);
  expect(index.offersOn('mug')[0].landingUrl).toBe('https://shop.test/größe');
  expect(await bidsOn('cup')).toEqual([`${id} rate`]);
  await putBids(app.api, id, {});
  const all = await app.api.createCampaign(advertiserId, { all_items: true });
  expect(await bidsOn('mug')).toEqual([`${id} rate`, `${all.id} rate`]);
  await app.api.ok('PATCH', `/campaigns/${id}`, { all_items: false });
  expect(await bidsOn('mug')).toEqual([`${all.id} rate`]);
});

it.each([
  ['POST', '/archive'],
  ['DELETE', ''],
])('drops a campaign after %s %s', async (method, action) => {
  await putItems(app.api, advertiserId, ['mug', 'cup']);
  await putBids(app.api, id, { mug: '0.5' });
  await app.api.ok('PATCH', `/campaigns/${id}`, { all_items: true });
  expect(await bidsOn('cup')).toHaveLength(1);
  await app.api.ok(method, `/campaigns/${id}${action}`);
  expect([await bidsOn('mug'), await bidsOn('cup')]).toEqual([[], []]);
});

it('follows the rate card', async () => {
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.25' });
  await index.catchUp();
  expect([index.floorOf('EUR', 'cpc'), index.floorOf('EUR', 'cpm')]).toEqual([250_000_000n, null]);
  await app.api.ok('DELETE', '/rate-card/EUR/cpc');
  await index.catchUp();
  expect(index.floorOf('EUR', 'cpc')).toBeNull();
});

it('neither skips a late commit nor waits for it', async () => {
  await putItems(app.api, advertiserId, ['late', 'soon']);
  await putBids(app.api, id, { late: '0.1', soon: '0.1' });
  const slow = await app.pool.connect();
  await slow.query(`BEGIN; UPDATE catalog.bids SET bid = 0.2 WHERE item = 'late'`);
  await app.api.ok('PATCH', `/campaigns/${id}/items`, { items: [{ item: 'soon', bid: '0.3' }] });
  expect([await bidsOn('late'), await bidsOn('soon')]).toEqual([[`${id} 0.1`], [`${id} 0.3`]]);
  await slow.query('COMMIT').finally(() => slow.release());
  expect(await bidsOn('late')).toEqual([`${id} 0.2`]);
});

it('goes on serving while catalog is away, and while it reloads a restored database', async () => {
  await putItems(app.api, advertiserId, ['kept']);
  await putBids(app.api, id, { kept: '0.1' });
  await index.catchUp();
  await app.sql(`
    DELETE FROM catalog.bids WHERE item = 'kept';
    DELETE FROM catalog.item_changes WHERE item = 'kept';
    ALTER TABLE catalog.item_changes RENAME TO old;
    CREATE TABLE catalog.item_changes (LIKE catalog.old INCLUDING ALL);
    INSERT INTO catalog.item_changes SELECT * FROM catalog.old`);
  const readBids = catalog.readBids.bind(catalog);
  jest
    .spyOn(catalog, 'readBids')
    .mockImplementationOnce(readBids)
    .mockRejectedValueOnce(new Error('away'));
  await expect(index.catchUp()).rejects.toThrow('away');
  expect(index.offersOn('kept')).toHaveLength(1);
  expect(await bidsOn('kept')).toEqual([]);
});

it('misses nothing that changes between pages, and reads nothing when idle', async () => {
  const items = Array.from({ length: 5000 }, (_, n) => `sku-${n}`);
  for (let at = 0; at < 5000; at += 1000)
    await putItems(app.api, advertiserId, items.slice(at, at + 1000));
  const bidAll = (bid: number) =>
    putBids(app.api, id, Object.fromEntries(items.map((item) => [item, `0.${bid}`])));
  const readBids = catalog.readBids.bind(catalog);
  const spy = jest.spyOn(catalog, 'readBids');
  for (const [bid, reader] of [index, new MemoryBidIndex(catalog)].entries()) {
    await bidAll(9);
    spy.mockImplementationOnce((cursor) => readBids(cursor).finally(() => bidAll(bid + 1)));
    await reader.catchUp();
    const seen = items.map((item) => toDecimal(reader.offersOn(item)[0].bid!));
    expect(new Set(seen)).toEqual(new Set([`0.${bid + 1}`]));
  }
  await index.catchUp();
  spy.mockClear();
  await index.catchUp();
  expect(await Promise.all(spy.mock.results.map(({ value }) => value))).toMatchObject([
    { listings: [], allItems: [] },
  ]);
});
