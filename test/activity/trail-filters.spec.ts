import { Database } from '@adtill/platform';
import { collect, wholeTrail } from '@test/activity';
import { ApiClient } from '@test/api-client';
import { useApp } from '@test/app';
import { join } from '@test/cookie-client';

const app = useApp();

it('lists the people and keys whose entries a role may read, also removed ones', async () => {
  const editor = await join(app.api, { role: 'manager', email: 'editor@shop.test' });
  await join(app.api, { email: 'only-signs-in@shop.test' });
  await collect(app);
  await editor.browser.createAdvertiser();
  await app.api.ok('PATCH', `/users/${editor.id}`, { email: 'renamed@shop.test' });
  await editor.browser.createAdvertiser();
  await app.api.ok('DELETE', `/users/${editor.id}`);
  await collect(app);
  const names = async (query: string, api = app.api) =>
    (await api.ok('GET', `/activity/actors?${query}`)).data.map(({ name }: any) => name);
  expect(await names('search=SHOP.test')).toEqual(['renamed@shop.test', 'only-signs-in@shop.test']);
  expect(await names('', await app.api.as('viewer'))).toEqual(['renamed@shop.test']);
  expect(await names(`actor=user:${editor.id}`)).toEqual(['renamed@shop.test']);
  expect(await names('search=editor')).toEqual([]);
  const { next_cursor: cursor } = await app.api.ok('GET', '/activity/actors?order=desc&limit=1');
  expect(await names(`order=desc&limit=1&cursor=${cursor}`)).toEqual(['renamed@shop.test']);

  const { key } = await app.api.ok('POST', '/api-keys', { name: 'Café Müller', role: 'manager' });
  await new ApiClient(app.url, key).createAdvertiser();
  await collect(app);
  expect(await names('search=cafe muller')).toEqual(['Café Müller']);
});

describe('with a long history', () => {
  const ADVERTISER = '00000000-0000-0000-0000-00000000aaaa';
  beforeAll(async () => {
    await app.sql(`
      INSERT INTO activity.entries (id, source, occurred_at, actor, action, subject_type, subject_id, subject_name, advertiser_id)
      SELECT lpad(to_hex(n), 32, '0')::uuid, 'billing', '2020-01-01Z'::timestamptz + n / 2 * interval '1 hour',
        CASE n WHEN 7 THEN 'user:rare' ELSE 'system' END, type || '.changed', type,
        CASE n WHEN 7 THEN 'rare' ELSE '${ADVERTISER}' END, 'Acme', '${ADVERTISER}'
      FROM generate_series(1, 20000) AS n,
        LATERAL (SELECT CASE n WHEN 1 THEN 'advertiser' WHEN 7 THEN 'fee' ELSE 'funds' END AS type) AS kind;
      ANALYZE activity.entries`);
  });

  const rowsRead = (node: any): number =>
    (node['Relation Name']
      ? (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops']
      : 0) + (node.Plans ?? []).reduce((sum: number, child: any) => sum + rowsRead(child), 0);

  it.each([
    'subject_type=fee&order=desc',
    'subject_id=rare&order=desc',
    'actor=user:rare&order=desc',
    'since=2021-01-01T00:00:00Z',
    'before=2020-02-01T00:00:00Z&order=desc',
    'since=2020-02-01T00:00:00Z&before=2020-06-01T00:00:00Z&actor=system&order=desc',
    'since=2020-01-01T00:00:00Z&subject_type=fee&order=desc',
  ])('reads little more than a page for %s', async (query) => {
    const spy = jest.spyOn(app.nest.get(Database), 'query');
    const { data } = await app.api.ok('GET', `/activity?limit=25&${query}`);
    const statements = spy.mock.calls.map(([sql]) => sql.render((context) => context));
    spy.mockRestore();
    expect(data[0].names).toEqual({ [ADVERTISER]: 'Acme' });
    expect(statements).toHaveLength(2);
    for (const { text, values } of statements) {
      const [plan] = await app.sql(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
      expect(rowsRead(plan['QUERY PLAN'][0].Plan)).toBeLessThan(100);
    }
  });

  it('pages through a period both ways, past entries of the same moment', async () => {
    const period = 'limit=3&since=2020-01-02T00:00:00Z&before=2020-01-02T05:00:00Z';
    const numbers = async (order: string) =>
      (await wholeTrail(app.api, `${period}&order=${order}`)).map(({ id }) =>
        parseInt(id.slice(-4), 16),
      );
    const expected = Array.from({ length: 10 }, (_, n) => 48 + n);
    expect([await numbers('asc'), await numbers('desc')]).toEqual([
      expected,
      expected.toReversed(),
    ]);
  });
});
