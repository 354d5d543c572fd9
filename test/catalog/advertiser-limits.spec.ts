import { randomUUID } from 'node:crypto';
import type { ApiClient } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { LANDING_URL, linksFor, open } from '@test/links';

const app = useApp({ clock: new FakeClock('2026-11-10T12:00:00Z') });
const FORBIDDEN = { status: 403, body: { code: 'forbidden' } };
const TERMS = { name: 'Spring', pricing_model: 'cpc', rate: '1.00', budget_total: '50.00' };
let owner: string;
let scoped: ApiClient;

const setFloor = (rate: string | null) =>
  rate === null
    ? app.api.delete('/rate-card/EUR/cpc')
    : app.api.put('/rate-card/EUR/cpc', { rate });
const agree = async (fields = {}) =>
  `/campaigns/${(await app.api.createCampaign(owner, { ...TERMS, ...fields })).id}`;

beforeEach(async () => {
  owner = (await app.api.createAdvertiser({ funds: '100', external_id: randomUUID() })).id;
  scoped = await app.api.as('manager', owner);
  await setFloor('0.50');
});

it('cannot delete a campaign whose ads are out, and pays for them after archiving it', async () => {
  const { id } = await app.api.createCampaign(owner, { landing_url: LANDING_URL });
  const links = await linksFor(app.api, { id });
  expect(await scoped.delete(`/campaigns/${id}`)).toMatchObject(FORBIDDEN);
  await scoped.ok('POST', `/campaigns/${id}/archive`);
  await open(links.click);
  expect(await scoped.campaign(id)).toMatchObject({ status: 'archived', spend_total: '1.00' });
});

it('cannot edit or delete its own record', async () => {
  const path = `/advertisers/${owner}`;
  const before = await scoped.ok('GET', path);
  for (const answer of [
    await scoped.patch(path, { name: 'Somebody else' }),
    await scoped.patch(path, { country: 'US' }),
    await scoped.put(path, { name: 'Acme', country: 'DE' }),
    await scoped.delete(path),
  ])
    expect(answer).toMatchObject(FORBIDDEN);
  expect(await scoped.ok('GET', path)).toEqual(before);
});

describe('external ids', () => {
  it('get the same refusal whether or not a rival has them', async () => {
    const rival = await app.api.createAdvertiser({ external_id: 'taken' });
    await app.api.createCampaign(rival.id, { external_id: 'taken' });
    const path = await agree();
    const tryOut = async (external_id: string) => {
      const draft = { ...TERMS, advertiser_id: owner, external_id };
      const inBatch = async (dry_run: boolean) =>
        (await scoped.ok('POST', '/campaigns/batch', { campaigns: [draft], dry_run })).results[0]
          .error;
      const answers = [
        await scoped.post('/campaigns', draft),
        await scoped.put(path, draft),
        await scoped.patch(path, { external_id }),
        await scoped.patch(`/advertisers/${owner}`, { external_id }),
        await scoped.get(`/campaigns?external_id=${external_id}`),
        await scoped.get(`/advertisers?external_id=${external_id}`),
      ];
      const problems = [
        ...answers.map(({ body }) => body),
        await inBatch(false),
        await inBatch(true),
      ];
      return problems.map(({ status, detail }) => ({ status, detail }));
    };
    const answers = await tryOut('taken');
    expect(answers).toMatchObject(Array(8).fill({ status: 403 }));
    expect(await tryOut('free')).toEqual(answers);
    expect((await scoped.ok('GET', '/campaigns')).data).toMatchObject([{ external_id: null }]);
  });

  it('cannot be cleared, and are kept when sent back or left out', async () => {
    const path = await agree({ external_id: 'ours' });
    expect(await scoped.patch(path, { external_id: null })).toMatchObject(FORBIDDEN);
    expect(await scoped.put(path, { ...TERMS, external_id: null })).toMatchObject(FORBIDDEN);
    for (const { body } of [
      await scoped.put(path, TERMS),
      await scoped.put(path, { ...TERMS, external_id: 'ours' }),
      await scoped.patch(path, { external_id: ' ours ' }),
    ])
      expect(body.external_id).toBe('ours');
    expect((await app.api.ok('PUT', path, TERMS)).external_id).toBeNull();
    await scoped.ok('PATCH', path, { external_id: null });
    await scoped.ok('POST', '/campaigns', { ...TERMS, advertiser_id: owner, external_id: null });
  });
});

describe('a deal', () => {
  const LIMITS = {
    budget_total: '50',
    budget_daily: '5',
    starts_on: '2026-11-12',
    ends_on: '2026-11-30',
  };
  const EXTENSIONS = [
    { budget_total: '5000' },
    { budget_total: null },
    { budget_daily: '5.01' },
    { budget_daily: null },
    { starts_on: '2026-11-11' },
    { starts_on: null },
    { ends_on: '2026-12-01' },
    { ends_on: null },
  ];
  const pointersOf = ({ status, body }: any) =>
    status === 200
      ? []
      : body.errors.map(({ pointer }: any) => `${status} ${body.code} ${pointer}`);

  it.each([
    ['0.49', '0.50'],
    ['0', '0.50'],
    ['0', '0'],
    ['0', null],
  ])('at %s, with a floor of %s, can be narrowed but not extended', async (rate, floor) => {
    await setFloor(floor);
    const path = await agree({ rate, ...LIMITS });
    for (const change of EXTENSIONS)
      expect(pointersOf(await scoped.patch(path, change))).toEqual([
        `400 invalid /${Object.keys(change)[0]}`,
      ]);
    expect(pointersOf(await scoped.put(path, { ...TERMS, rate }))).toEqual(
      ['budget_daily', 'starts_on', 'ends_on'].map((field) => `400 invalid /${field}`),
    );
    await scoped.ok('PUT', path, { ...TERMS, ...LIMITS, rate, name: 'Renamed' });
    await scoped.ok('PATCH', path, {
      budget_total: '49',
      budget_daily: '4',
      starts_on: '2026-11-13',
      ends_on: '2026-11-29',
    });
    await scoped.ok('PATCH', await agree({ rate }), { budget_daily: '4', ends_on: '2027-01-01' });
    await app.api.ok('PATCH', path, { budget_total: '5000', ends_on: null });
  });

  it.each([
    ['0.50', '0.50'],
    ['0.01', '0'],
    ['0.01', null],
  ])('at %s, with a floor of %s, is not below the card', async (rate, floor) => {
    await setFloor(floor);
    for (const change of EXTENSIONS)
      expect((await scoped.patch(await agree({ rate, ...LIMITS }), change)).status).toBe(200);
  });

  it('ends when the same request pays the floor, and cannot be had back', async () => {
    const path = await agree({ rate: '0.10' });
    expect(pointersOf(await scoped.patch(path, { rate: '0.49', budget_total: '5000' }))).toEqual([
      '400 invalid /rate',
    ]);
    await scoped.ok('PATCH', path, { rate: '0.50', budget_total: '5000' });
    expect(pointersOf(await scoped.patch(path, { rate: '0.10' }))).toEqual(['400 invalid /rate']);
  });

  it('that is free cannot be made by the advertiser, even at a floor of zero', async () => {
    await setFloor('0');
    const path = await agree({ rate: '0' });
    await scoped.ok('PATCH', path, { rate: '0.01', budget_total: '5000' });
    for (const answer of [
      await scoped.patch(path, { rate: '0' }),
      await scoped.post('/campaigns', { ...TERMS, advertiser_id: owner, rate: '0' }),
    ])
      expect(pointersOf(answer)).toEqual(['400 invalid /rate']);
  });
});
