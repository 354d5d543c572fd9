import { FakeClock, useApp } from '@test/app';
import { auction, biddingCampaign, catchUp } from '@test/auctions';
import { click } from '@test/api-client';
import { putBids } from '@test/items';
import { open } from '@test/links';
import { lockOf, whileHolding } from '@test/waiting';
import { Database } from '@adtill/platform';

const clock = new FakeClock('2026-11-10T06:00:00Z');
const app = useApp({ clock });
let made = 0;

/** Items that no other test uses. */
const newItems = (count: number) => Array.from({ length: count }, () => `item-${made++}`);
const campaign = (bids: Record<string, string | null>, terms = {}) =>
  biddingCampaign(app.api, bids, terms);
async function prices(candidates: (string | object)[], fields = {}) {
  await catchUp(app);
  const winners = await auction(app.api, candidates, fields);
  return winners.map(({ item, price }: any) => [item, price]);
}

beforeAll(() => app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.10' }));

it('gives no winners until it has loaded, and none after a minute without news', async () => {
  const [item] = newItems(1);
  await campaign({ [item]: null });
  const ask = () =>
    app.api.ok('POST', '/auctions', { currency: 'EUR', slots: 1, candidates: [{ item }] });
  expect(await ask()).toEqual({ winners: [], reason: 'not_ready' });
  await catchUp(app);
  clock.advance(59_999);
  expect((await ask()).winners).toHaveLength(1);
  clock.advance(1);
  expect(await ask()).toEqual({ winners: [], reason: 'not_ready' });
});

it('ranks by bid × quality, and bills a click once at the second price', async () => {
  const [a, b, c, unpromoted] = newItems(4);
  const first = await campaign({ [a]: '0.50' });
  await campaign({ [b]: '0.90' });
  await campaign({ [c]: '0.20' });
  await catchUp(app);
  const candidates = [
    { item: c },
    { item: unpromoted },
    { item: b, quality: 0.3 },
    { item: a, quality: 0.7 },
  ];
  const winners = await auction(await app.api.as('ingest'), candidates, {
    placement: 'search',
    visitor: 'v',
  });
  expect(winners).toMatchObject([
    {
      rank: 1,
      item: a,
      campaign_id: first.id,
      advertiser_id: first.advertiser_id,
      price: '0.385715',
    },
    { rank: 2, item: b, price: '0.666667' },
    { rank: 3, item: c, price: '0.10' },
  ]);
  const { links } = winners[0];
  expect((await open(links.impression)).status).toBe(200);
  for (let round = 0; round < 2; round++)
    expect(await open(links.click)).toMatchObject({
      status: 302,
      location: expect.stringContaining(a),
    });
  expect(await app.api.campaign(first.id)).toMatchObject({ spend_total: '0.385715' });
  expect(await app.verify()).toEqual([]);
});

it('gives an item one slot, priced by its other seller unless the candidate names one', async () => {
  const [item] = newItems(1);
  await campaign({ [item]: '0.80' });
  const { advertiser_id } = await campaign({ [item]: '0.30' });
  expect(await prices([item, item])).toEqual([[item, '0.30']]);
  expect(await auction(app.api, [{ item, advertiser_id }])).toMatchObject([
    { advertiser_id, price: '0.10' },
  ]);
});

it('takes the higher floor, and lets a lone bidder pay its bid where there is none', async () => {
  const [euro, dollar, free] = newItems(3);
  await campaign({ [euro]: '0.40' });
  const advertiser = { currency: 'USD' };
  await campaign({ [dollar]: '0.70' }, { advertiser });
  await campaign({ [free]: null }, { advertiser: { ...advertiser, funds: undefined }, rate: '0' });
  const all = [euro, dollar, free];
  expect(await prices(all, { floor: '0.01' })).toEqual([[euro, '0.10']]);
  expect(await prices(all, { floor: '0.40' })).toEqual([[euro, '0.40']]);
  expect(await prices(all, { floor: '0.400001' })).toEqual([]);
  expect(await prices(all, { currency: 'usd', floor: 0 })).toEqual([
    [dollar, '0.70'],
    [free, '0.00'],
  ]);
  expect(await prices(all, { pricing_model: 'cpm' })).toEqual([]);
});

it('counts a bid for no more than the rate, or than what is left, in the rate’s unit', async () => {
  const [cut, short, perMille] = newItems(3);
  const terms = { advertiser: { currency: 'GBP' } };
  const { id } = await campaign({ [cut]: '0.90' }, terms);
  await app.api.ok('PATCH', `/campaigns/${id}`, { rate: '0.60' });
  await campaign({ [short]: null }, { ...terms, budget_total: '0.25' });
  await campaign(
    { [perMille]: null },
    { ...terms, pricing_model: 'cpm', rate: '30', budget_total: '0.02' },
  );
  expect(await prices([cut, short], { currency: 'GBP', floor: '0.26' })).toEqual([[cut, '0.26']]);
  expect(await prices([cut], { currency: 'GBP' })).toEqual([[cut, '0.60']]);
  expect(await prices([cut, short], { currency: 'GBP', floor: '0.01' })).toEqual([
    [cut, '0.25'],
    [short, '0.01'],
  ]);
  const cpm = { currency: 'GBP', pricing_model: 'cpm' };
  expect(await prices([perMille], { ...cpm, floor: '20' })).toEqual([[perMille, '20.00']]);
  expect(await prices([perMille], { ...cpm, floor: '20.000001' })).toEqual([]);
});

it('lets no last cent win a click or set a price where there is no floor', async () => {
  const [agreed, cut, poor, modest] = newItems(4);
  const advertiser = { currency: 'CHF' };
  await campaign({ [agreed]: '0.50' }, { advertiser });
  await campaign({ [poor]: null }, { advertiser: { ...advertiser, funds: '0.02' } });
  await campaign({ [modest]: '0.30' }, { advertiser, budget_total: '0.30' });
  const { id, advertiser_id } = await campaign({ [cut]: null }, { advertiser });
  const manager = await app.api.as('manager', advertiser_id);
  await manager.ok('PATCH', `/campaigns/${id}`, { budget_daily: '0.01' });
  expect(await prices([agreed, cut, poor], advertiser)).toEqual([[agreed, '0.50']]);
  expect(await prices([modest], advertiser)).toEqual([[modest, '0.30']]);
});

it.each<[string, object, (made: any) => Promise<unknown>]>([
  ['paused', {}, ({ id }) => app.api.ok('POST', `/campaigns/${id}/pause`)],
  ['archived', {}, ({ id }) => app.api.ok('POST', `/campaigns/${id}/archive`)],
  ['deleted', {}, ({ id }) => app.api.ok('DELETE', `/campaigns/${id}`)],
  ['suspended', {}, ({ id }) => app.api.ok('POST', `/campaigns/${id}/suspend`, { reason: 'Spam' })],
  [
    'of a suspended advertiser',
    {},
    ({ advertiser_id }) =>
      app.api.ok('POST', `/advertisers/${advertiser_id}/suspend`, { reason: 'Spam' }),
  ],
  ['spent', { budget_total: '5' }, ({ id }) => app.api.send(click(id, { quantity: 5 }))],
  [
    'paced',
    { budget_daily: '100', pacing: 'even' },
    ({ id }) => app.api.send(click(id, { quantity: 60 })),
  ],
  [
    'out of funds through another campaign',
    {},
    async ({ advertiser_id }) =>
      app.api.send(click((await app.api.createCampaign(advertiser_id)).id, { quantity: 1000 })),
  ],
])('leaves out a campaign that is %s, and takes no price from it', async (_, terms, stop) => {
  const [item, other] = newItems(2);
  const stopped = await campaign({ [item]: '0.50' }, terms);
  await campaign({ [other]: '0.90' });
  expect(await prices([item, other], { slots: 1 })).toEqual([[other, '0.50']]);
  await stop(stopped);
  expect(await prices([item, other])).toEqual([[other, '0.10']]);
});

it('bills a link at its price although its campaign was paused or cut just before', async () => {
  const [item] = newItems(1);
  const { id, advertiser_id } = await campaign({ [item]: null });
  await catchUp(app);
  const own = await app.api.as('manager', advertiser_id);
  await own.ok('PATCH', `/campaigns/${id}`, { rate: '0.10', budget_total: '0.01' });
  await own.ok('POST', `/campaigns/${id}/pause`);
  clock.advance(30_000);
  const [{ links }] = await auction(app.api, [item], { floor: '0.75' });
  await open(links.click);
  expect(await app.api.campaign(id)).toMatchObject({ spend_total: '0.75', absorbed_total: '0.00' });
});

it('lets ties take turns, and follows a changed bid', async () => {
  const items = newItems(2);
  const { id } = await campaign({ [items[0]]: '0.50' });
  await campaign({ [items[1]]: '0.50' });
  const twice = async () => [
    ...(await prices(items, { slots: 1 })),
    ...(await prices(items, { slots: 1 })),
  ];
  expect((await twice()).sort()).toEqual(items.map((item) => [item, '0.50']).sort());
  await putBids(app.api, id, { [items[0]]: '0.51' });
  expect(await twice()).toEqual(Array(2).fill([items[0], '0.50']));
});

it('lets a bid at the rate overtake others when the rate is raised', async () => {
  const items = newItems(3);
  const { id } = await campaign({ [items[0]]: null }, { rate: '0.10' });
  await campaign({ [items[1]]: '0.50' });
  await campaign({ [items[2]]: '0.40' });
  expect(await prices(items, { slots: 1 })).toEqual([[items[1], '0.40']]);
  await app.api.ok('PATCH', `/campaigns/${id}`, { rate: '0.90' });
  expect(await prices(items, { slots: 1 })).toEqual([[items[0], '0.50']]);
});

it('sends the database nothing, so a locked account does not delay it', async () => {
  const [item] = newItems(1);
  const { advertiser_id } = await campaign({ [item]: null });
  await prices([item]);
  const connect = jest.spyOn(app.nest.get(Database), 'connect');
  clock.advance(5_000);
  expect(
    await whileHolding(app.pool, lockOf(advertiser_id), () => auction(app.api, [item])),
  ).toHaveLength(1);
  expect(connect).not.toHaveBeenCalled();
  connect.mockRestore();
});

it('names each bad candidate, and holds the auction among the others', async () => {
  const [item] = newItems(1);
  await campaign({ [item]: null });
  await catchUp(app);
  const bad = [
    null,
    item,
    {},
    { item: 7 },
    { item: 'x'.repeat(129) },
    { item, quality: 0 },
    { item, quality: '1' },
    { item, quality: 1.01 },
    { item, advertiser_id: 'acme' },
    { item, bid: 1 },
  ];
  const answer = await app.api.ok('POST', '/auctions', {
    currency: 'EUR',
    slots: 1,
    candidates: [...bad, { item }],
  });
  expect(answer.winners).toMatchObject([{ item }]);
  expect(answer.invalid_candidates).toEqual(
    [
      ...Array(2).fill('must be an object'),
      'item is required',
      'item must be a string',
      'item must be at most 128 characters long',
      ...Array(3).fill('quality must be a number above 0, up to 1'),
      'advertiser_id must be a UUID',
      'bid is not a known field',
    ].map((detail, index) => ({ index, detail })),
  );
});

it.each([
  { currency: undefined },
  { currency: 'EURO' },
  { pricing_model: 'flat' },
  { slots: 0 },
  { slots: 41 },
  { slots: '1' },
  { candidates: undefined },
  { floor: '-1' },
  { floor: '0.0000001' },
  { placement: '' },
  { visitor: 7 },
  { links: 'browser' },
])('refuses %j', async (fields) => {
  const { body } = await app.api.post('/auctions', {
    currency: 'EUR',
    slots: 1,
    candidates: [],
    ...fields,
  });
  expect(body).toMatchObject({ status: 400, errors: [{ pointer: `/${Object.keys(fields)[0]}` }] });
});

it('takes 2,000 candidates and 40 slots, and no more', async () => {
  const items = newItems(2_001);
  await campaign(Object.fromEntries(items.slice(0, 50).map((item) => [item, null])));
  expect(await prices(items.slice(1), { slots: 40 })).toHaveLength(40);
  await expect(auction(app.api, items)).rejects.toThrow(
    'candidates must be a list of at most 2000',
  );
});
