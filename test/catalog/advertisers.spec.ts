import { randomUUID } from 'node:crypto';
import { FakeClock, useApp } from '@test/app';
import { ForgetOldKeysJob } from '../../libs/catalog/src/presentation/forget-old-keys.job';

const clock = new FakeClock('2026-11-03T12:00:00Z');
const app = useApp({ clock });
const ACME = { name: 'Acme', country: 'de', currency: 'EUR' };

const idsOf = async (query: string, api = app.api) =>
  (await api.ok('GET', `/advertisers?${query}`)).data.map(({ id }: { id: string }) => id);

it('creates an advertiser with its account, and reads it back', async () => {
  const { status, body, headers } = await app.api.post('/advertisers', ACME);
  expect([status, headers.get('etag')]).toEqual([201, '"1"']);
  expect(body).toMatchObject({ country: 'DE', time_zone: 'UTC', external_id: null });
  expect(await app.api.ok('GET', `/advertisers/${body.id}`)).toEqual(body);
  expect(await app.api.account(body.id)).toMatchObject({ balance: '0.00', legal_name: 'Acme' });
});

it('finds an advertiser by the external id it was given, or by part of its name', async () => {
  const { id } = await app.api.createAdvertiser({ name: 'Łódź 100%', external_id: ' crm-1 ' });
  for (const query of ['external_id=crm-1', 'external_id=+crm-1+', 'search=łÓDŹ', 'search=%25'])
    expect([query, await idsOf(query)]).toEqual([query, [id]]);
  const { body } = await app.api.post('/advertisers', { ...ACME, external_id: 'crm-1' });
  expect(body).toMatchObject({ status: 409, code: 'external_id_taken' });
});

it('keeps on PATCH what PUT returns to its default, and tells billing', async () => {
  const { id } = await app.api.createAdvertiser({ external_id: 'crm-2' });
  const path = `/advertisers/${id}`;
  expect(await app.api.ok('PATCH', path, { name: 'New' })).toMatchObject({ external_id: 'crm-2' });
  expect((await app.api.account(id)).legal_name).toBe('New');
  expect((await app.api.put(path, ACME, { 'if-match': '"1"' })).status).toBe(412);
  expect(await app.api.ok('PUT', path, ACME)).toMatchObject({ external_id: null, version: 3 });
  expect((await app.api.put(`/advertisers/${randomUUID()}`, ACME)).status).toBe(404);
});

it.each([
  ['nothing', () => Promise.resolve(), 204, 404],
  ['a campaign', (id: string) => app.api.createCampaign(id), 409, 200],
  ['money', (id: string) => app.api.pay(id, '1'), 409, 200],
])('answers DELETE with %s behind it', async (_, prepare, status, afterwards) => {
  const { id } = await app.api.createAdvertiser();
  await prepare(id);
  expect((await app.api.delete(`/advertisers/${id}`)).status).toBe(status);
  for (const path of [`/advertisers/${id}`, `/advertisers/${id}/account`])
    expect((await app.api.get(path)).status).toBe(afterwards);
});

it('shows an advertiser-scoped caller its own advertiser alone', async () => {
  const [mine, theirs] = [await app.api.createAdvertiser(), await app.api.createAdvertiser()];
  const scoped = await app.api.as('manager', mine.id);
  expect(await idsOf('', scoped)).toEqual([mine.id]);
  expect((await scoped.get(`/advertisers/${theirs.id}`)).status).toBe(404);
  expect((await scoped.post('/advertisers', ACME)).status).toBe(403);
});

describe('Idempotency-Key', () => {
  let key: string;
  beforeEach(() => void (key = randomUUID()));
  const create = (fields = {}, api = app.api) =>
    api.post('/advertisers', { ...ACME, name: key, ...fields }, { 'idempotency-key': key });

  it('gives ten requests at once one advertiser and one answer', async () => {
    const all = await Promise.all(Array.from({ length: 10 }, () => create()));
    for (const { status, body, headers } of all)
      expect([status, body, headers.get('etag')]).toEqual([201, all[0].body, '"1"']);
    expect(await idsOf(`search=${key}`)).toHaveLength(1);
  });

  it('belongs to one body and one caller', async () => {
    await create();
    expect((await create({ country: 'FR' })).status).toBe(422);
    await create({}, await app.api.as('manager'));
    expect(await idsOf(`search=${key}`)).toHaveLength(2);
  });

  it('is not used up by a failure', async () => {
    await app.api.createAdvertiser({ external_id: key });
    expect((await create({ external_id: key })).status).toBe(409);
    expect((await create()).status).toBe(201);
  });

  it('is kept for a day, and forgotten after two', async () => {
    for (const [hours, count] of [
      [0, 1],
      [25, 1],
      [24, 2],
    ]) {
      clock.advance(hours * 3_600_000);
      await app.nest.get(ForgetOldKeysJob).run();
      await create();
      expect(await idsOf(`search=${key}`)).toHaveLength(count);
    }
  });
});
