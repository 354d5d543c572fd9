import { Database, sql } from '@adtill/platform';
import { click } from '@test/api-client';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';
import { useReversalSteps } from '@test/reversal-steps';

const [STEP, BATCHES] = [1_000, 64];
const { app, clock, open } = useFinanceApp();
useReversalSteps(app, clock, STEP);

/** The most rows that one node of the plan handled. */
const mostRows = (node: any): number =>
  Math.max(
    (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops'],
    ...(node.Plans ?? []).map(mostRows),
  );

it('reads no more than a step’s events at a time, though PostgreSQL has no statistics', async () => {
  await app.sql('ALTER TABLE billing.events SET (autovacuum_enabled = false)');
  const books = await open({ funds: '1000' });
  for (let batch = 0; batch < BATCHES; batch++) {
    const event = () => click(books.campaignId, { price: '0.01', ...NOVEMBER });
    await app.api.send(...Array.from({ length: STEP }, event));
    clock.advance(1);
  }
  const db = app.nest.get(Database);
  const query = db.query.bind(db);
  const rowsRead: number[] = [];
  const spy = jest.spyOn(db, 'query').mockImplementation(async (statement, options) => {
    if (/^\s*SELECT .*"billing"\.events/s.test(statement.render((name) => name).text)) {
      const [explained] = await query(sql`EXPLAIN (ANALYZE, FORMAT JSON) ${statement}`);
      rowsRead.push(mostRows(explained['QUERY PLAN'][0].Plan));
    }
    return query(statement, options);
  });
  const period = { campaign_id: books.campaignId, from: '2026-11-10', to: '2026-11-10' };
  for (const dry_run of [true, false])
    expect((await books.reverse({ ...period, dry_run })).body.event_count).toBe(STEP * BATCHES);
  spy.mockRestore();
  expect(rowsRead.length).toBeGreaterThan(2 * BATCHES);
  // One more shows that the next event was not recorded with the last.
  expect(Math.max(...rowsRead)).toBe(STEP + 1);
}, 120_000);
