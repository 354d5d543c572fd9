import { randomUUID } from 'node:crypto';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { lockOf, whileHolding } from '@test/waiting';
import { CampaignStore } from '../../libs/billing/src/campaigns/application/campaign.store';

const clock = new FakeClock('2026-11-10T06:00:00Z');
const app = useApp({ clock }, { ADTILL_PUBLIC_URL: 'https://ads.shop.test/adtill/' });
let advertiser: string;

beforeEach(async () => {
  clock.set('2026-11-10T06:00:00Z');
  advertiser = (await app.api.createAdvertiser({ funds: '100' })).id;
});

const campaign = async (fields = {}, owner = advertiser) =>
  (await app.api.createCampaign(owner, fields)).id as string;
const ask = async (ids: string[], fields = {}) =>
  (await app.api.ok('POST', '/eligibility', { campaigns: ids.map((id) => ({ id })), ...fields }))
    .results;
const reasonOf = async (id: string) => (await ask([id]))[0].reason;

it('says which campaigns may run, why not, and what is left, in the order asked', async () => {
  const running = await campaign({ rate: '0.40', budget_daily: '5' });
  const spent = await campaign({ budget_total: '1' });
  const early = await campaign({ starts_on: '2026-11-11' });
  const unfunded = await campaign({}, (await app.api.createAdvertiser()).id);
  const deleted = await campaign();
  await app.api.delete(`/campaigns/${deleted}`);
  await app.api.send(click(running), click(spent));
  const unknown = randomUUID();
  const no = (id: string, reason: string, rate: unknown, remaining: unknown) => ({
    id,
    eligible: false,
    reason,
    rate,
    remaining,
  });
  const yes = { id: running, eligible: true, reason: null, rate: '0.40', remaining: '4.60' };
  expect(
    await ask([running, spent, early, unfunded, deleted, unknown, running.toUpperCase()]),
  ).toEqual([
    yes,
    no(spent, 'budget_total_exceeded', '1.00', '0.00'),
    no(early, 'not_started', '1.00', '98.60'),
    no(unfunded, 'out_of_funds', '1.00', '0.00'),
    no(deleted, 'unknown_campaign', null, null),
    no(unknown, 'unknown_campaign', null, null),
    yes,
  ]);
});

it('shows a pause, a spent budget and a new day within a quarter of a second', async () => {
  const id = await campaign({ budget_daily: '1' });
  const reasons = [await reasonOf(id)];
  for (const change of [
    () => app.api.post(`/campaigns/${id}/pause`),
    () => app.api.post(`/campaigns/${id}/resume`),
    () => app.api.send(click(id)),
    () => clock.set('2026-11-10T23:59:59.500Z'),
    () => {},
  ]) {
    await change();
    clock.advance(250);
    reasons.push(await reasonOf(id));
  }
  const spent = 'budget_daily_exceeded';
  expect(reasons).toEqual([null, 'paused', null, spent, spent, null]);
});

it('judges each row at the price that it asks', async () => {
  const id = await campaign({ rate: '0.40', budget_total: '0.30' });
  const campaigns = ['0.30', '0.31', '9', undefined, '0'].map((price) => ({ id, price }));
  const { results } = await app.api.ok('POST', '/eligibility', { campaigns });
  const short = 'budget_total_exceeded';
  expect(results.map(({ reason }: any) => reason)).toEqual([null, short, short, short, null]);
});

it('holds a paced campaign back, and still bills its events', async () => {
  const id = await campaign({ budget_daily: '10', pacing: 'even' });
  await app.api.send(click(id, { quantity: 4 }));
  expect(await ask([id])).toMatchObject([{ eligible: false, reason: 'paced', remaining: '6.00' }]);
  expect(await app.api.send(click(id))).toMatchObject([{ billed: '1.00' }]);
  clock.set('2026-11-10T12:00:00Z');
  expect(await reasonOf(id)).toBeNull();
});

it('answers while the account is locked', async () => {
  const id = await campaign();
  expect(await whileHolding(app.pool, lockOf(advertiser), () => reasonOf(id))).toBeNull();
});

it('reads a campaign once for requests that come together', async () => {
  const id = await campaign();
  const load = jest.spyOn(app.nest.get(CampaignStore), 'load');
  await Promise.all(Array.from({ length: 20 }, () => ask([id, id])));
  expect(load).toHaveBeenCalledTimes(1);
  load.mockRestore();
});

it('gives links to eligible results alone, below the public address', async () => {
  const ids = [
    await campaign({ landing_url: 'https://shop.test/' }),
    await campaign(),
    await campaign({ starts_on: '2027-01-01' }),
  ];
  const link = (rest: string) =>
    expect.stringMatching(new RegExp(`^https://ads.shop.test/adtill/links/${rest}$`));
  const [impression, clickLink] = [link('impression\\?t=[\\w.-]+'), link('click\\?t=[\\w.-]+')];
  expect((await ask(ids, { links: 'browser' })).map(({ links }: any) => links)).toEqual([
    { impression, click: clickLink },
    { impression, click: null },
    undefined,
  ]);
  expect((await ask(ids, { links: 'openrtb' }))[0].links).toEqual({
    billing_notice: link('.*&price=\\$\\{AUCTION_PRICE\\}&currency=\\$\\{AUCTION_CURRENCY\\}'),
    click: clickLink,
  });
});

it.each([
  [{ id: 'spring' }, '/campaigns/1/id'],
  [{ price: '-1' }, '/campaigns/1/price'],
  [{ item: '' }, '/campaigns/1/item'],
  [{ bid: 1 }, '/campaigns/1/bid'],
])('refuses %j', async (fields, pointer) => {
  const id = randomUUID();
  const { body } = await app.api.post('/eligibility', { campaigns: [{ id }, { id, ...fields }] });
  expect(body).toMatchObject({ status: 400, errors: [{ pointer }] });
});

it.each([
  'javascript:alert(1)',
  'data:text/html,<p>',
  'https://shop.test/\r\nSet-Cookie: a=1',
  'https://my shop.test/',
  'shop.test/kettle',
  'mailto:',
  'https://shop.test/'.padEnd(2_001, 'x'),
  '',
  7,
])('gives up only the ad whose address is bad, case %#', async (landing_url) => {
  const id = await campaign({ landing_url: 'https://shop.test/' });
  const campaigns = [{ id }, { id, landing_url }, { id }];
  const { results } = await app.api.ok('POST', '/eligibility', { campaigns, links: 'browser' });
  const shown = { eligible: true, links: { click: expect.any(String) } };
  const detail = expect.stringMatching(/^landing_url must /);
  expect(results).toMatchObject([shown, { eligible: false, reason: 'invalid', detail }, shown]);
  expect(results[1]).not.toHaveProperty('links');
});

it('takes 500 campaigns, and no more', async () => {
  const campaigns = Array.from({ length: 501 }, () => ({ id: randomUUID() }));
  expect((await app.api.post('/eligibility', { campaigns })).status).toBe(400);
  expect(await ask(campaigns.slice(1).map(({ id }) => id))).toHaveLength(500);
});
