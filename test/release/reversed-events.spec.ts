import { Sha256EventIdsHasher } from '../../libs/billing/src/adjustments/store/sha256-event-ids-hasher';
import { addImpressions } from './many-events';
import { useRestoredRelease } from './restored-release';

const { sql, migrate } = useRestoredRelease('format-1');

it('takes events that 0.1.0 reversed out of the totals, and works out what came back', async () => {
  // The release's reversals are both of clicks, so one event is made a conversion with sales.
  await sql(`
    SET session_replication_role = replica;
    UPDATE billing.events SET kind = 'conversion', value = 80 WHERE id = 'click-3';
    UPDATE billing.item_totals SET clicks = 0, conversions = 5, sales = 80 WHERE item = 'pan';
    UPDATE billing.reversals SET selection = '{"eventIds": ["Z", "click-3", "é"]}' WHERE reference = 'bots-2'`);
  const impressions = async (table: string) =>
    (await sql(`SELECT sum(impressions)::int FROM billing.${table}`))[0].sum;
  const unreversed = await impressions('daily_totals');
  // Nearly empty pages, so that these few take several steps.
  await sql(`
    ${addImpressions(`SELECT 'bot-' || generate_series(1, 30000)`)};
    ALTER TABLE billing.reversed_events SET (fillfactor = 10);
    INSERT INTO billing.reversed_events SELECT advertiser_id, id, reversal_id
    FROM billing.events JOIN billing.reversed_events USING (advertiser_id) WHERE id LIKE 'bot-%' AND event_id = 'click-1'`);
  await migrate();

  expect(await impressions('daily_totals')).toBe(unreversed);
  expect(await impressions('currency_totals')).toBe(unreversed);
  expect(await sql('SELECT sum(reversed_events)::int FROM billing.daily_totals')).toEqual([
    { sum: 30_006 },
  ]);
  expect(
    await sql(`
      SELECT item, sum(clicks + conversions)::int AS events, sum(sales)::int AS sales, sum(reversed_events)::int AS reversed
      FROM billing.item_totals WHERE item IN ('kettle', 'pan') GROUP BY 1 ORDER BY 1`),
  ).toEqual([
    { item: 'kettle', events: 8, sales: 0, reversed: 1 },
    { item: 'pan', events: 0, sales: 0, reversed: 5 },
  ]);
  expect(await sql('SELECT returned::float FROM billing.reversals ORDER BY id')).toEqual([
    { returned: 0.4 },
    { returned: 2 },
  ]);
  expect(await sql('SELECT selection FROM billing.reversals ORDER BY id')).toEqual(
    [['click-1'], ['Z', 'click-3', 'é']].map((ids) => ({
      selection: { eventIdsHash: new Sha256EventIdsHasher().hash(ids) },
    })),
  );
  // Only the second came after its advertiser's invoice.
  expect(
    await sql(`
      SELECT last_invoice_counter >= counter AS is_after FROM billing.reversals r
      JOIN billing.invoices i ON i.advertiser_id = r.advertiser_id AND closes_month ORDER BY r.id`),
  ).toEqual([{ is_after: false }, { is_after: true }]);
  await expect(sql('UPDATE billing.reversals SET returned = 0')).rejects.toThrow('append-only');
}, 60_000);
