import { CatalogPort } from '@adtill/catalog';
import { trailOf } from '@test/activity';
import { useApp } from '@test/app';
import { importAsJson, runInProcess, useFolder } from '@test/importing';
import { anItem, putItems } from '@test/items';

const app = useApp();
const { save } = useFolder();
let id: string;
let path: string;

beforeEach(async () => {
  ({ id } = await app.api.createAdvertiser());
  path = `/advertisers/${id}/items`;
});

const list = async (query = '') => (await app.api.ok('GET', `${path}?${query}`)).data;
const idsOf = (items: any[]) => items.map(({ item }) => item);

it('adds and replaces items, and leaves the others alone', async () => {
  await putItems(app.api, id, ['mug', 'cup', 'jug'], { image_url: 'https://img.test/a b.png' });
  const [cup] = await list();
  expect(cup).toMatchObject({ item: 'cup', active: true, image_url: 'https://img.test/a%20b.png' });

  const { created_at, updated_at, ...same } = cup;
  const items = [same, anItem('mug', { active: false }), anItem('pot')];
  expect(await app.api.ok('PUT', path, { items })).toEqual({
    created: 1,
    updated: 1,
    unchanged: 1,
  });
  expect(await list()).toMatchObject([
    { item: 'cup', created_at, updated_at },
    { item: 'jug' },
    { item: 'mug', active: false, image_url: null },
    { item: 'pot' },
  ]);
});

it('names every bad item, and keeps none of the request', async () => {
  const items = [
    anItem('good'),
    anItem('a', { landing_url: 'javascript:alert(1)' }),
    anItem('b', { image_url: 'data:image/png;base64,AA' }),
    anItem('c', { image_url: 'https://ada:secret@img.test/c.png' }),
    anItem('d', { image_url: 'https://*.test;script-src/d.png' }),
    anItem('e', { name: ' ', active: 'yes' }),
    anItem('f', { price: 1 }),
    anItem('good'),
    anItem('x'.repeat(129)),
    null,
  ];
  const { status, body } = await app.api.put(path, { items });
  expect(status).toBe(400);
  expect(body.errors.map(({ pointer }: any) => pointer.replace('/items/', ''))).toEqual(
    '1/landing_url 2/image_url 3/image_url 4/image_url 5/name 5/active 6/price 7/item 8/item 9'.split(
      ' ',
    ),
  );
  expect(await list()).toEqual([]);
});

it('takes a thousand at once with one small entry in the trail, and a repeat with none', async () => {
  const items = Array.from({ length: 1000 }, (_, n) => `sku-${n}`);
  const put = () => putItems(app.api, id, items);
  expect(await trailOf(app, put)).toMatchObject([
    { after: { created: 1000, updated: 0, items: items.slice(0, 20) } },
  ]);
  expect(await trailOf(app, put)).toEqual([]);
  await expect(putItems(app.api, id, [...items, 'more'])).rejects.toThrow('1 to 1000');
});

it('searches, filters and pages', async () => {
  await putItems(app.api, id, ['a', 'B', '100%', 'c/d']);
  await putItems(app.api, id, ['e'], { name: 'Blue teapot', active: false });
  expect(idsOf(await list('search=TEAPOT'))).toEqual(['e']);
  expect(idsOf(await list('search=b'))).toEqual(['B', 'e']);
  expect(idsOf(await list('search=%25'))).toEqual(['100%']);
  expect(idsOf(await list('active=false'))).toEqual(['e']);
  expect(idsOf(await list('item=c/d'))).toEqual(['c/d']);
  const first = await app.api.ok('GET', `${path}?limit=3&order=desc`);
  const rest = await list(`order=desc&cursor=${first.next_cursor}`);
  expect(idsOf([...first.data, ...rest])).toEqual(['e', 'c/d', 'a', 'B', '100%']);
});

it('deletes an advertiser’s items with it', async () => {
  await putItems(app.api, id, ['mug']);
  await app.api.ok('DELETE', `/advertisers/${id}`);
  expect(await app.sql('SELECT FROM catalog.items WHERE advertiser_id = $1', [id])).toEqual([]);
  expect((await app.api.get(path)).status).toBe(404);
  expect((await app.api.put(path, { items: [anItem('mug')] })).status).toBe(404);
});

it('knows the origins that pictures have now', async () => {
  await putItems(app.api, id, ['a', 'b'], { image_url: 'https://OLD.test:443/a.png' });
  await putItems(app.api, id, ['c'], { image_url: 'http://127.0.0.1:8080/c.png' });
  const origins = () => app.nest.get(CatalogPort).listImageOrigins(10);
  expect(await origins()).toEqual(
    expect.arrayContaining(['http://127.0.0.1:8080', 'https://old.test']),
  );
  await putItems(app.api, id, ['a', 'b']);
  expect(await origins()).not.toContain('https://old.test');
});

describe('adtill import items', () => {
  beforeEach(() => app.api.ok('PATCH', `/advertisers/${id}`, { external_id: id }));
  const run = (text: string, ...options: string[]) =>
    importAsJson(app, ['items', save(text.replaceAll('OWN', id)), ...options]);

  it('takes the good rows, refuses the others, and is safe to repeat', async () => {
    const other = await app.api.createAdvertiser({ external_id: 'other' });
    const file = [
      'advertiser_external_id,item,name,landing_url,active',
      'OWN,007,Mug,https://shop.test/007,',
      'other,007,Mug,https://shop.test/007,No',
      'OWN,007,Again,https://shop.test/007,',
      'nobody,1,Cup,https://shop.test/1,',
      'OWN,2,,https://shop.test/2,',
      'OWN,3,Jug,shop.test/3,',
      'OWN,4,Pot,https://shop.test/4,perhaps',
    ].join('\n');
    expect(await run(file, '--dry-run')).toMatchObject({ status: 1, created: 2, rejected: 5 });
    expect(await list()).toEqual([]);
    expect(await run(file)).toMatchObject({ created: 2, rejected: 5 });
    expect(await run(file)).toMatchObject({ created: 0, unchanged: 2 });
    expect(await list()).toMatchObject([{ item: '007', name: 'Mug', active: true }]);
    const { data } = await app.api.ok('GET', `/advertisers/${other.id}/items`);
    expect(data).toMatchObject([{ item: '007', active: false }]);
  });

  it('keeps what a row leaves out, unless told to clear it', async () => {
    await putItems(app.api, id, ['mug'], { image_url: 'https://img.test/mug.png' });
    const file = '{"advertiser_external_id":"OWN","item":"mug","image_url":"","active":false}';
    expect(await run(file)).toMatchObject({ status: 0, updated: 1 });
    expect(await list()).toMatchObject([
      { name: 'The mug', image_url: 'https://img.test/mug.png', active: false },
    ]);
    await run(file, '--clear-empty', 'image_url');
    expect(await list()).toMatchObject([{ image_url: null }]);
  });

  it('stops rather than overlook a column that says what is for sale', async () => {
    const file = save(`advertiser_external_id,item,availability\n${id},mug,no`);
    await expect(runInProcess(app, ['import', 'items', file])).rejects.toThrow('--map active=');
  });
});
