import { setTimeout as sleep } from 'node:timers/promises';
import { click, type ApiClient } from '@test/api-client';
import { startServices, type Services } from '@test/services';
import { until } from '@test/waiting';

// Each test stops writes between billing's commit and catalog's.

jest.setTimeout(180_000);

const WRITE = /^\/peer\/billing\/(put|remove)/;
const SWEEP_MS = 5_000;
let services: Services;
let api: ApiClient;
let sweepsAreBlind = false;

beforeAll(async () => {
  services = await startServices('identity,activity', 'catalog', 'billing');
  api = services.api;
});
afterAll(() => services.stop());

const draftFor = (advertiser_id: string, external_id: string) => ({
  advertiser_id,
  external_id,
  name: external_id,
  pricing_model: 'cpc',
  rate: '1',
  budget_total: '9',
});

/** Holds the answers to billing's next `count` writes until `then` has run, and loses them. */
function interrupt(count: number, then: () => unknown, { skip = 0, lose = true } = {}) {
  const { relay } = services.of('billing');
  let release: () => void;
  const allHeld = new Promise<void>((resolve) => (release = resolve));
  const done = allHeld.then(then);
  relay.afterAnswer = async (path, body) => {
    if (sweepsAreBlind && body.includes('"subjectIds":null')) return false;
    if (!WRITE.test(path) || skip-- > 0 || count === 0) return true;
    if (--count === 0) release();
    await done;
    return !lose;
  };
  return done;
}

/** Waits the promised minute at most. */
async function agreement() {
  sweepsAreBlind = false;
  const minute = AbortSignal.timeout(60_000);
  const open = () =>
    services.of('billing').sql('SELECT FROM billing.receipts WHERE note IS NOT NULL');
  await until(
    async () => (await open()).length === 0 || (await sleep(200, false, { signal: minute })),
  );
  expect(
    await services.of('catalog').sql('SELECT id, name FROM catalog.advertisers ORDER BY id'),
  ).toEqual(
    await services.of('billing').sql(`
      SELECT advertiser_id AS id, name FROM billing.accounts JOIN billing.buyers USING (advertiser_id)
      WHERE NOT deleted ORDER BY 1`),
  );
  return (await services.of('catalog').cli('verify')).stdout;
}

/** Once, and put down to the caller whose write was cut off. */
async function expectInTrail(subjectId: string, action: string) {
  const entries = async () =>
    (await api.ok('GET', `/activity?subject_id=${subjectId}&action=${action}`)).data;
  await until(async () => (await entries()).length > 0);
  expect(await entries()).toMatchObject([{ actor: 'key:configured' }]);
}

it.each(['catalog', 'billing'])('agrees again after %s is killed there', async (victim) => {
  // An advertiser for each write, because one advertiser's writes take turns.
  const [a, b, c, d, e, f] = await Promise.all(
    [1, 2, 3, 4, 5, 6].map(() => api.createAdvertiser()),
  );
  const [changed, paused, deleted] = await Promise.all(
    [a, b, c].map(({ id }) => api.createCampaign(id)),
  );
  const key = { 'idempotency-key': victim };
  const createCampaign = () => api.post('/campaigns', draftFor(d.id, victim), key);
  const createAdvertiser = () =>
    api.post('/advertisers', { name: victim, country: 'DE', currency: 'EUR' }, key);

  const killed = interrupt(8, services.of(victim).kill);
  const answers = await Promise.allSettled([
    api.patch(`/campaigns/${changed.id}`, { rate: '2' }),
    api.post(`/campaigns/${paused.id}/pause`),
    api.delete(`/campaigns/${deleted.id}`),
    createCampaign(),
    api.patch(`/advertisers/${e.id}`, { name: 'Renamed', external_id: victim }),
    api.delete(`/advertisers/${f.id}`),
    createAdvertiser(),
    api.post('/advertisers', { name: 'Given up', country: 'DE', currency: 'EUR' }),
  ]);
  await killed;
  expect(answers.map((each) => each.status === 'fulfilled' && each.value.status)).toEqual(
    Array(8).fill(victim === 'billing' && 503),
  );
  await services.of(victim).start();
  const [campaign, advertiser] = [await createCampaign(), await createAdvertiser()];

  expect(await agreement()).toMatch(/^The books agree/);
  expect(await api.campaign(changed.id)).toMatchObject({ rate: '2.00' });
  expect(await api.campaign(paused.id)).toMatchObject({ status: 'paused' });
  expect((await api.get(`/campaigns/${deleted.id}`)).status).toBe(404);
  expect((await api.get(`/advertisers/${e.id}`)).body).toMatchObject({
    name: 'Renamed',
    external_id: victim,
  });
  expect((await api.get(`/advertisers/${f.id}`)).status).toBe(404);
  expect((await api.ok('GET', `/campaigns?advertiser_id=${d.id}`)).data).toEqual([campaign.body]);
  const { data: found } = await api.ok('GET', `/advertisers?search=${victim}`);
  expect(found.filter(({ id }: any) => id !== e.id)).toEqual([advertiser.body]);
  await expectInTrail(paused.id, 'campaign.paused');
});

it('builds the next write on what billing has, and leaves an external id with its new holder', async () => {
  const { id } = await api.createAdvertiser();
  const [first, second] = [await api.createCampaign(id), await api.createCampaign(id)];
  sweepsAreBlind = true;
  void interrupt(1, () => {});
  expect(
    await api.patch(`/campaigns/${first.id}`, { rate: '3', external_id: 'wanted' }),
  ).toMatchObject({
    status: 503,
    body: { code: 'outcome_unknown' },
  });
  await api.ok('PATCH', `/campaigns/${second.id}`, { external_id: 'wanted' });
  expect(await api.ok('POST', `/campaigns/${first.id}/pause`)).toMatchObject({
    status: 'paused',
    rate: '3.00',
    external_id: null,
  });
  expect(await agreement()).toMatch(/^The books agree/);
});

it('adopts suspensions, and the lifting of one, whose answers were lost', async () => {
  const [a, b, c] = await Promise.all([1, 2, 3].map(() => api.createAdvertiser({ funds: '9' })));
  const [ofA, ofB, ofC] = await Promise.all([a, b, c].map(({ id }) => api.createCampaign(id)));
  const suspension = { reason: 'Spam' };
  await api.ok('POST', `/advertisers/${c.id}/suspend`, suspension);
  void interrupt(3, () => {});
  const answers = await Promise.all([
    api.post(`/campaigns/${ofA.id}/suspend`, suspension),
    api.post(`/advertisers/${b.id}/suspend`, suspension),
    api.post(`/advertisers/${c.id}/unsuspend`),
  ]);
  // These are safe to repeat, so catalog tries again by itself, and finds billing's receipts.
  expect(answers.map(({ status, body }) => [status, body.version])).toEqual([
    [200, 2],
    [200, 2],
    [200, 3],
  ]);
  expect(await api.ok('PATCH', `/campaigns/${ofA.id}`, { name: 'Anew' })).toMatchObject({
    suspension,
  });

  expect(await agreement()).toMatch(/^The books agree/);
  const suspensionOf = async ({ id }: any) =>
    (await api.ok('GET', `/advertisers/${id}`)).suspension;
  expect(await suspensionOf(b)).toMatchObject(suspension);
  expect(await suspensionOf(b)).toEqual((await api.campaign(ofB.id)).advertiser_suspension);
  expect(await suspensionOf(c)).toBeNull();
  expect(await api.send(click(ofA.id), click(ofB.id), click(ofC.id))).toMatchObject([
    { reason: 'suspended' },
    { reason: 'suspended' },
    { billed: '1.00' },
  ]);
  await expectInTrail(b.id, 'advertiser.suspended');
});

it('creates each campaign once when a batch is cut off half-way and retried', async () => {
  const { id } = await api.createAdvertiser();
  const campaigns = ['one', 'two', 'three'].map((name) => draftFor(id, name));
  void interrupt(1, () => {}, { skip: 1 });
  const { body } = await api.post('/campaigns/batch', { campaigns }, { 'idempotency-key': 'b' });
  expect(body.results).toHaveLength(3);
  expect(await agreement()).toMatch(/^The books agree/);
  expect((await api.ok('GET', `/campaigns?advertiser_id=${id}`)).data).toHaveLength(3);
});

it('calls the outcome unknown when catalog loses its database after billing has committed', async () => {
  const campaign = await api.createCampaign((await api.createAdvertiser()).id);
  const cutOff = () =>
    services.of('catalog').sql(`
      SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
      WHERE datname = current_database() AND state = 'idle in transaction'`);
  void interrupt(1, cutOff, { lose: false });
  expect((await api.post(`/campaigns/${campaign.id}/pause`)).body.code).toBe('outcome_unknown');
  expect(await agreement()).toMatch(/^The books agree/);
  expect(await api.campaign(campaign.id)).toMatchObject({ status: 'paused' });
});

it('leaves writes alone that are in flight while it sweeps', async () => {
  const [a, b] = [await api.createAdvertiser(), await api.createAdvertiser()];
  const campaign = await api.createCampaign(a.id);
  void interrupt(2, () => sleep(2 * SWEEP_MS), { lose: false });
  const [paused, created] = await Promise.all([
    api.post(`/campaigns/${campaign.id}/pause`),
    api.createCampaign(b.id),
  ]);
  expect(await agreement()).toMatch(/^The books agree/);
  expect((await api.get(`/campaigns/${campaign.id}`)).headers.get('etag')).toBe(
    paused.headers.get('etag'),
  );
  expect(await api.campaign(created.id)).toEqual(created);
});

it('keeps an unfinished creation that has been charged, and pauses it', async () => {
  const { id } = await api.createAdvertiser({ funds: '10' });
  void interrupt(1, async () => {
    const [campaign] = await services
      .of('billing')
      .sql(`SELECT id FROM billing.campaigns WHERE advertiser_id = '${id}'`);
    await api.send(click(campaign.id));
  });
  expect((await api.post('/campaigns', draftFor(id, 'charged'))).status).toBe(503);
  expect(await agreement()).toMatch(/^The books agree/);
  expect((await api.ok('GET', `/campaigns?advertiser_id=${id}`)).data).toMatchObject([
    { status: 'paused', external_id: 'charged' },
  ]);
});
