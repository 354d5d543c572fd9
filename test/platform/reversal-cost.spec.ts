import { Database, sql } from '@adtill/platform';
import { click } from '@test/api-client';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';
import { useReversalSteps } from '@test/reversal-steps';
import { Client } from 'pg';
import { SettlementStore } from '../../libs/billing/src/invoicing/application/settlement.store';
import { UsageStore } from '../../libs/billing/src/invoicing/application/usage.store';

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

it('credits many invoices without reading other campaigns, and works out what is due once', async () => {
  const books = await open({ account: { credit_limit: '100' } });
  const other = await books.addCampaign();
  const months = ['08', '09', '10', '11'].map((month) => ({
    occurred_at: `2026-${month}-10T12:00:00Z`,
  }));
  await app.api.send(...months.flatMap((at) => [click(books.campaignId, at), click(other, at)]));
  const [august] = (await books.close('2026-11')).invoices;
  await books.writeOff(august.id);
  const usage = jest.spyOn(app.nest.get(UsageStore), 'usageOf');
  const settling = jest.spyOn(app.nest.get(SettlementStore), 'saveDues');
  const period = { campaign_id: books.campaignId, from: '2026-08-01', to: '2026-11-30' };
  expect((await books.reverse(period)).body.credit_note_ids).toHaveLength(months.length);
  const read = (await Promise.all(usage.mock.results.map(({ value }) => value))).flat();
  expect(read.map(({ campaignId }) => campaignId)).toEqual(months.map(() => books.campaignId));
  expect(settling).toHaveBeenCalledTimes(1);
  const dues = (await books.invoices()).map(({ amount_due }: any) => amount_due);
  expect(dues.sort()).toEqual(['0.00', '1.00', '1.00', '1.00']);
  for (const spy of [usage, settling]) spy.mockRestore();
});

/** The most statements of any transaction that locks an account while `work` runs. */
async function mostUnderLock(work: () => Promise<unknown>) {
  const spy = jest.spyOn(Client.prototype as any, 'query');
  await work();
  const { calls, contexts } = spy.mock;
  spy.mockRestore();
  let most = 0;
  const holders = new Map<unknown, number>();
  for (const [place, [query]] of calls.entries()) {
    const text: string = (query as any).text ?? query;
    const client = contexts[place];
    if (/accounts.*FOR NO KEY UPDATE/s.test(text)) holders.set(client, 0);
    if (!holders.has(client)) continue;
    holders.set(client, holders.get(client)! + 1);
    most = Math.max(most, holders.get(client)!);
    if (/^(COMMIT|ROLLBACK)/.test(text)) holders.delete(client);
  }
  return most;
}

it('books in as many statements for many campaigns and invoices as for few', async () => {
  async function reverseAll(campaigns: number, months: number) {
    const books = await open({ funds: '1000' });
    const events: any[] = [];
    for (let count = 0; count < campaigns; count++) {
      const id = await books.addCampaign();
      for (let month = 1; month <= months; month++)
        events.push(click(id, { occurred_at: new Date(Date.UTC(2026, month - 1, 10)) }));
    }
    await app.api.send(...events);
    await books.close('2026-11');
    return mostUnderLock(async () => {
      const { body } = await books.reverse({ event_ids: events.map(({ id }) => id) });
      expect(body.credit_note_ids).toHaveLength(months);
    });
  }
  const [few, many] = [await reverseAll(1, 4), await reverseAll(10, 11)];
  expect(few).toBeGreaterThan(10);
  expect(many).toBe(few);
});
