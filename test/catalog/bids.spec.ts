import { trailOf } from '@test/activity';
import type { ApiClient } from '@test/api-client';
import { useApp } from '@test/app';
import { auction, catchUp } from '@test/auctions';
import { open } from '@test/links';
import { putBids, putItems } from '@test/items';

const app = useApp();
let advertiserId: string;
let id: string;
let path: string;
let seller: ApiClient;

beforeEach(async () => {
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.20' });
  advertiserId = (await app.api.createAdvertiser()).id;
  await putItems(app.api, advertiserId, ['cup', 'jug', 'mug']);
  ({ id } = await app.api.createCampaign(advertiserId));
  path = `/campaigns/${id}/items`;
  seller = await app.api.as('manager', advertiserId);
});

async function bids(field = 'bid') {
  const { data } = await seller.ok('GET', path);
  return Object.fromEntries(data.map((each: any) => [each.item, each[field]]));
}
const setRate = (rate: string) => app.api.ok('PATCH', `/campaigns/${id}`, { rate });

it('replaces the list, or changes a part of it', async () => {
  await putBids(seller, id, { cup: '0.5', mug: '0.6' });
  const items = [{ item: 'mug' }, { item: 'jug', bid: 0.3 }];
  expect(await seller.ok('PUT', path, { items })).toEqual({
    added: 1,
    changed: 1,
    removed: 1,
    total: 2,
  });
  expect(await bids()).toEqual({ jug: '0.30', mug: null });

  const patch = () =>
    seller.ok('PATCH', path, {
      items: [{ item: 'jug' }, { item: 'cup', bid: '0.4' }],
      remove: ['mug'],
    });
  expect(await trailOf(app, patch)).toMatchObject([
    { before: { bids: { mug: 'rate' } }, after: { added: 1, removed: 1, bids: { cup: '0.40' } } },
  ]);
  expect(await bids()).toEqual({ cup: '0.40', jug: '0.30' });
  expect(await trailOf(app, patch)).toEqual([]);
});

it('names each bad bid, and changes nothing', async () => {
  await putItems(app.api, (await app.api.createAdvertiser()).id, ['rival']);
  const items = [
    { item: 'cup', bid: '1.01' },
    { item: 'jug' },
    { item: 'mug', bid: '0.19' },
    { item: 'rival' },
  ];
  expect((await seller.put(path, { items })).body.errors).toEqual([
    { pointer: '/items/0/bid', detail: 'must be at most the campaign’s rate, 1.00 EUR' },
    { pointer: '/items/2/bid', detail: 'must be at least 0.20 EUR, by the rate card' },
    { pointer: '/items/3/item', detail: 'names no item of this advertiser' },
  ]);
  const both = await seller.patch(path, { items: [{ item: 'cup' }], remove: ['cup'] });
  expect(both.body.detail).toBe('remove.0 is in this request twice');
  expect(await bids()).toEqual({});
});

it('caps bids at a lowered rate, and lets a list that was read be sent back', async () => {
  await putBids(app.api, id, { cup: '0.9', jug: '0.1', mug: null });
  await setRate('0.5');
  expect(await bids('effective_bid')).toEqual({ cup: '0.50', jug: '0.10', mug: '0.50' });
  expect(await putBids(seller, id, await bids())).toMatchObject({ changed: 0, total: 3 });
});

it('takes no bid of zero for a paid campaign, even with a floor of zero', async () => {
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0' });
  for (const api of [seller, app.api])
    await expect(putBids(api, id, { cup: '0' })).rejects.toThrow('more than zero');
});

describe('without a floor', () => {
  beforeEach(() => app.api.ok('DELETE', '/rate-card/EUR/cpc'));

  it('lets an advertiser raise a bid, but not lower it, even by listing it anew', async () => {
    await putBids(app.api, id, { cup: '0.5' });
    await putBids(seller, id, { cup: '0.6' });
    await expect(putBids(seller, id, { cup: '0.5' })).rejects.toThrow('lowered only');
    await putBids(seller, id, {});
    await expect(putBids(seller, id, { cup: '0.6' })).rejects.toThrow('lowered only');
  });

  it('does not let it fix a bid at the rate before the operator raises that', async () => {
    await putBids(seller, id, { cup: '1' });
    await setRate('2');
    expect(await bids('effective_bid')).toEqual({ cup: '2.00' });
  });
});

it.each(['0', '0.1'])('keeps a deal at %s to the items that were agreed', async (rate) => {
  await setRate(rate);
  await putBids(app.api, id, { cup: null, jug: null });
  await expect(putBids(seller, id, { mug: null })).rejects.toThrow('added only by the operator');
  const all = await seller.patch(`/campaigns/${id}`, { all_items: true });
  expect(all.body.detail).toContain('all_items can be set only by the operator');
  expect(await putBids(seller, id, { cup: null })).toMatchObject({ removed: 1 });
});

it('promotes all items, with bids for some, also after a PUT that knows nothing of it', async () => {
  await seller.ok('PATCH', `/campaigns/${id}`, { all_items: true });
  await putBids(seller, id, { jug: '0.3' });
  await seller.ok('PUT', `/campaigns/${id}`, { name: 'New', rate: '1', budget_total: '5' });
  expect(await bids()).toEqual({ cup: null, jug: '0.30', mug: null });
  expect(await app.verify()).toEqual([]);
});

it('bills a won ad at its price, whatever becomes of the bid', async () => {
  await app.api.pay(advertiserId, '100');
  await putBids(seller, id, { cup: '0.9' });
  await catchUp(app);
  const candidate = { item: 'cup', advertiser_id: advertiserId };
  const [{ links }] = await auction(app.api, [candidate], { floor: '0.7' });
  await putBids(seller, id, { cup: '0.2' });
  await putBids(seller, id, {});
  await setRate('0.2');
  await seller.ok('POST', `/campaigns/${id}/archive`);
  await open(links.click);
  expect((await app.api.campaign(id)).spend_total).toBe('0.70');
});

it('keeps an archived campaign’s list as it is', async () => {
  await putBids(seller, id, { cup: null });
  await seller.ok('POST', `/campaigns/${id}/archive`);
  expect((await seller.put(path, { items: [] })).body.code).toBe('wrong_status');
  expect(await bids()).toEqual({ cup: null });
});

it('allows twenty campaigns for an item and twenty for all, even if they race', async () => {
  const others = [];
  for (let n = 0; n < 21; n++) others.push((await app.api.createCampaign(advertiserId)).id);
  for (const [suffix, body] of [
    ['/items', { items: [{ item: 'cup' }] }],
    ['', { all_items: true }],
  ] as const) {
    // The two callers wait in different queues.
    const answers = await Promise.all(
      others.map((other, n) =>
        (n % 2 ? seller : app.api).patch(`/campaigns/${other}${suffix}`, body),
      ),
    );
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject([
      { status: 400, body: { detail: expect.stringContaining('20 campaigns') } },
    ]);
  }
  for (const other of others.slice(0, 2)) await seller.ok('POST', `/campaigns/${other}/archive`);
  await putBids(seller, id, { cup: null });
  await seller.ok('PATCH', `/campaigns/${id}`, { all_items: true });
});

it('lists 5,000 items and no more, with a small entry in the trail', async () => {
  const items = Array.from({ length: 5000 }, (_, n) => `sku-${n}`);
  for (let at = 0; at < 5000; at += 1000)
    await putItems(app.api, advertiserId, items.slice(at, at + 1000));
  const [entry] = await trailOf(app, () =>
    putBids(seller, id, Object.fromEntries(items.map((item) => [item, '0.5']))),
  );
  expect(entry.after).toMatchObject({ added: 5000, total: 5000 });
  expect(Object.keys(entry.after.bids)).toHaveLength(20);
  expect((await seller.patch(path, { items: [{ item: 'cup' }] })).body.code).toBe('too_many_items');
});
