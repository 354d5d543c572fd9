import type { ApiClient } from '@test/api-client';
import { useApp } from '@test/app';

const app = useApp();
let scoped: ApiClient;
let advertiser_id: string;

const terms = (rate: string, pricing_model = 'cpc') => ({
  advertiser_id,
  name: 'Spring',
  pricing_model,
  rate,
  budget_total: '100',
});
const refusal = (words: string) => [{ pointer: '/rate', detail: expect.stringContaining(words) }];

beforeAll(async () => {
  advertiser_id = (await app.api.createAdvertiser()).id;
  scoped = await app.api.as('manager', advertiser_id);
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '9' });
  await app.api.ok('PUT', '/rate-card/eur/cpc', { rate: 0.5 });
  await app.api.ok('PUT', '/rate-card/JPY/cpm', { rate: '300' });
});

it('shows the operator every floor, and an advertiser those of its currency', async () => {
  const euro = { currency: 'EUR', pricing_model: 'cpc', rate: '0.50' };
  expect((await app.api.ok('GET', '/rate-card')).floors).toEqual([
    euro,
    { currency: 'JPY', pricing_model: 'cpm', rate: '300' },
  ]);
  expect((await scoped.ok('GET', '/rate-card')).floors).toEqual([euro]);
});

it('holds an advertiser-scoped caller to the floor in creation, PUT and PATCH', async () => {
  const path = `/campaigns/${(await scoped.ok('POST', '/campaigns', terms('0.50'))).id}`;
  const low = terms('0.499999');
  for (const { body } of [
    await scoped.post('/campaigns', low),
    await scoped.put(path, low),
    await scoped.patch(path, { rate: low.rate }),
  ])
    expect(body.errors).toEqual(refusal('at least 0.50 EUR'));
  expect((await scoped.ok('GET', path)).rate).toBe('0.50');
});

it('judges each item of a batch', async () => {
  const count = async () => (await scoped.ok('GET', '/campaigns')).data.length;
  const before = await count();
  const { body } = await scoped.post('/campaigns/batch', {
    campaigns: [terms('0.1'), terms('1'), terms('999', 'cpm')],
  });
  expect(JSON.stringify(body)).toMatch(/at least 0.50 EUR.*no cpm rate in EUR/);
  expect(await count()).toBe(before + 1);
});

it.each(['cpc', 'cpa'])(
  'lets the operator agree any %s rate, which the advertiser’s edits keep',
  async (model) => {
    const path = `/campaigns/${(await app.api.ok('POST', '/campaigns', terms('0.1', model))).id}`;
    expect((await scoped.patch(path, { name: 'Summer' })).status).toBe(200);
    expect((await scoped.put(path, terms('0.100', model))).status).toBe(200);
    expect((await scoped.patch(path, { rate: '0.2' })).body.errors).toEqual(refusal('rate card'));
  },
);

it('takes no rate from an advertiser-scoped caller once the floor is removed', async () => {
  await app.api.ok('PUT', '/rate-card/EUR/cpa', { rate: '0' });
  expect((await scoped.post('/campaigns', terms('5', 'cpa'))).status).toBe(201);
  await app.api.ok('DELETE', '/rate-card/EUR/cpa');
  expect((await scoped.post('/campaigns', terms('5', 'cpa'))).body.errors).toEqual(
    refusal('only by the operator'),
  );
  expect((await app.api.delete('/rate-card/EUR/cpa')).status).toBe(404);
});

it('names each wrong part of a floor', async () => {
  const { body } = await app.api.put('/rate-card/EURO/cpv', { rate: '-1' });
  expect(body.errors.map(({ pointer }: any) => pointer)).toEqual([
    '/currency',
    '/pricing_model',
    '/rate',
  ]);
});
