import { randomUUID } from 'node:crypto';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';

const clock = new FakeClock('2026-11-03T02:00:00Z');
const app = useApp({ clock });
const FIELDS = { name: 'Spring', pricing_model: 'cpc', rate: '1', budget_total: '10' };
let advertiser_id: string;
let id: string;
let path: string;

beforeEach(async () => {
  clock.set('2026-11-03T02:00:00Z');
  advertiser_id = (await app.api.createAdvertiser({ time_zone: 'America/New_York', funds: 5 })).id;
  id = (await app.api.createCampaign(advertiser_id, { ...FIELDS, purchase_order: 'PO-1' })).id;
  path = `/campaigns/${id}`;
});

afterEach(() => expectBooksToAgree(app));

const idsOf = (page: { data: { id: string }[] }) => page.data.map((campaign) => campaign.id);
const statusesOf = async (calls: Promise<{ status: number }>[]) =>
  (await Promise.all(calls)).map(({ status }) => status).sort();

it('starts on the advertiser’s day, and shows its spend', async () => {
  await app.api.send(click(id, { quantity: 7 }));
  expect(await app.api.campaign(id)).toMatchObject({
    ...{ status: 'active', rate: '1.00', starts_on: '2026-11-02', pacing: 'asap', version: 1 },
    ...{ spend_total: '5.00', spend_today: '5.00', absorbed_total: '2.00' },
  });
});

it('filters the list', async () => {
  clock.advance(1_000);
  const other = await app.api.createCampaign(advertiser_id, { name: 'Fall', external_id: ' f ' });
  await app.api.ok('POST', `/campaigns/${other.id}/pause`);
  const since = `updated_since=${clock.now().toISOString()}`;
  for (const query of ['status=paused', 'external_id=+f+', 'search=ALL', since]) {
    const page = await app.api.ok('GET', `/campaigns?advertiser_id=${advertiser_id}&${query}`);
    expect([query, idsOf(page)]).toEqual([query, [other.id]]);
  }
});

it('pages 250 rows with one timestamp into 250 distinct rows, either way', async () => {
  const campaigns = Array(83).fill({ ...FIELDS, advertiser_id });
  for (let n = 0; n < 3; n++) await app.api.ok('POST', '/campaigns/batch', { campaigns });
  const walk = async (query: string, cursor = ''): Promise<string[]> => {
    const page = await app.api.ok('GET', `/campaigns?${query}&limit=100${cursor}`);
    const rest = page.next_cursor ? await walk(query, `&cursor=${page.next_cursor}`) : [];
    return [...idsOf(page), ...rest];
  };
  const ids = await walk(`advertiser_id=${advertiser_id}`);
  expect([ids.length, new Set(ids).size]).toEqual([250, 250]);
  expect(await walk(`advertiser_id=${advertiser_id}&order=desc`)).toEqual(ids.toReversed());
});

it('returns what PUT leaves out to its default', async () => {
  await app.api.ok('PATCH', path, { pacing: 'even', starts_on: '2026-01-01' });
  clock.set('2026-12-01T00:00:00Z');
  const defaults = { pacing: 'asap', starts_on: '2026-11-02', purchase_order: null };
  expect(await app.api.ok('PUT', path, FIELDS)).toMatchObject(defaults);
  expect((await app.api.put(`/campaigns/${randomUUID()}`, FIELDS)).status).toBe(404);
});

it.each(['application/json', 'application/merge-patch+json'])('merges %s', async (type) => {
  const changes = { budget_total: null, budget_daily: '2.00' };
  const { body } = await app.api.patch(path, changes, { 'content-type': type });
  expect(body).toMatchObject({ ...changes, purchase_order: 'PO-1', version: 2 });
});

it('lets one of several writers with the same ETag through', async () => {
  const write = (name: string) => app.api.patch(path, { name }, { 'if-match': '"1"' });
  expect(await statusesOf(['a', 'b', 'c'].map(write))).toEqual([200, 412, 412]);
  expect((await app.api.delete(path, { 'if-match': '"1"' })).status).toBe(412);
  expect((await app.api.delete(path, { 'if-match': '"2"' })).status).toBe(204);
  expect((await app.api.get(path)).status).toBe(404);
});

it('keeps catalog as it was when billing refuses', async () => {
  await app.api.send(click(id, { quantity: 3 }));
  const before = await app.api.campaign(id);
  const { body } = await app.api.patch(path, { name: 'Cut', budget_total: '2.99' });
  expect(body).toMatchObject({ status: 409, code: 'budget_below_spend' });
  expect((await app.api.delete(path)).body).toMatchObject({ status: 409, code: 'has_events' });
  expect(await app.api.campaign(id)).toEqual(before);
});

it('lets one of several equal actions through, and never leaves the archive', async () => {
  const act = (action: string) => app.api.post(`${path}/${action}`);
  for (const action of ['pause', 'resume', 'archive'])
    expect(await statusesOf([action, action, action].map(act))).toEqual([200, 409, 409]);
  expect(await statusesOf(['pause', 'resume'].map(act))).toEqual([409, 409]);
  expect((await app.api.post(`/campaigns/${randomUUID()}/pause`, {})).status).toBe(404);
});

it('gives the first delivery reason that matches', async () => {
  const steps: [string | null, () => Promise<unknown>][] = [
    [null, () => Promise.resolve()],
    ['out_of_funds', () => app.api.send(click(id, { quantity: 5 }))],
    ['budget_daily_exceeded', () => app.api.patch(path, { budget_daily: '5' })],
    ['budget_total_exceeded', () => app.api.patch(path, { budget_total: '5' })],
    ['ended', () => app.api.patch(path, { starts_on: '2026-10-01', ends_on: '2026-11-01' })],
    ['not_started', () => app.api.patch(path, { starts_on: '2026-11-03', ends_on: null })],
    ['paused', () => app.api.post(`${path}/pause`)],
    ['archived', () => app.api.post(`${path}/archive`)],
  ];
  for (const [reason, step] of steps) {
    await step();
    expect((await app.api.campaign(id)).delivery).toEqual({ eligible: reason === null, reason });
  }
});

it('creates once for an Idempotency-Key, which belongs to its route', async () => {
  const headers = { 'idempotency-key': id };
  await app.api.post('/advertisers', { name: 'A', country: 'DE', currency: 'EUR' }, headers);
  const create = () => app.api.post('/campaigns', { ...FIELDS, advertiser_id }, headers);
  const [first, second] = await Promise.all([create(), create()]);
  expect([second.status, second.body]).toEqual([201, first.body]);
});

it('hides a campaign from another advertiser’s caller', async () => {
  const scoped = await app.api.as('manager', (await app.api.createAdvertiser()).id);
  const calls = [scoped.get(path), scoped.put(path, FIELDS), scoped.patch(path, {})];
  expect(await statusesOf([...calls, scoped.post(`${path}/pause`)])).toEqual(Array(4).fill(404));
  for (const query of ['', `advertiser_id=${advertiser_id}`])
    expect(idsOf(await scoped.ok('GET', `/campaigns?${query}`))).toEqual([]);
  expect((await scoped.post('/campaigns', { ...FIELDS, advertiser_id })).status).toBe(400);
});
