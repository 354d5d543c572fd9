import { BillingPort } from '@adtill/billing';
import { useArchiveApp } from '@test/archive';

const { app, open, archive, verifyFiles } = useArchiveApp();

const CHARGE = `other_kind IS NULL AND counts_on < '2025-11-01'`;
/** A table, which of its rows, and what becomes of them. Null deletes them. */
const TAMPERINGS: [string, string, (string | null)[]][] = [
  ['daily_totals', `day = '2025-10-08'`, [null, 'clicks = 9']],
  ['daily_totals', `billing_month = '2025-11'`, ['units = 9']],
  ['item_totals', `item = 'a'`, [null, 'sales = 9', `placement = 'x'`, 'day = day - 5']],
  ['postings', CHARGE, [`counts_on = '2025-09-30'`, 'campaign_id = advertiser_id']],
  ['terms', 'true', ['budget_total = 2']],
  ['reversals', 'true', ['event_count = 9']],
  [
    'archived_totals',
    'true',
    [
      null,
      'billed = 9',
      'posted_promo = 9',
      'event_count = 9',
      'postings_checksum = 9',
      'days_checksum = 9',
    ],
  ],
  ['archived_reversals', 'true', [null, 'amount = 9']],
  ['archived_ids', 'true', [null, 'hashes = substr(hashes, 13)']],
  ['archived_id_sets', 'true', [null, 'buckets = 9', 'mask = 7']],
  ['archive_files', 'true', [null, 'billed = 9']],
  ['archive_runs', 'true', [null, 'file_count = 0']],
  ['accounts', 'true', ['archived_through = NULL']],
  ['events', 'true', [null]],
];

async function whileTampered<T>(table: string, statement: string, work: () => Promise<T>) {
  await app.sql(`CREATE TABLE public.sound AS TABLE billing.${table}`);
  await app.tamper(statement);
  const result = await work();
  await app.tamper(
    `DELETE FROM billing.${table}; INSERT INTO billing.${table} TABLE public.sound; DROP TABLE public.sound`,
  );
  return result;
}

it('still notices a change to the totals and postings of archived events, and to what stands for them', async () => {
  const books = await open();
  await books.post('promo-credits', { amount: '1.5' });
  await books.click({ occurred_at: '2025-10-08T12:00:00Z', item: 'a' });
  await books.click({ id: 'bot', item: 'b', quantity: 2 });
  await books.clicks(3);
  await books.reverse({ event_ids: ['bot'] });
  await books.closeOctober();
  await books.click({ occurred_at: '2025-10-10T12:00:00Z', item: 'b' });
  expect(await archive('--events-per-file', '2')).toMatchObject({ events: 5 });
  for (const month of ['2025-09', '2025-10', '2025-11'])
    expect((await app.nest.get(BillingPort).verifySince(month)).differences).toEqual([]);

  const unnoticed = [];
  for (const [table, rows, changes] of TAMPERINGS)
    for (const change of changes) {
      const statement = `${change ? `UPDATE billing.${table} SET ${change}` : `DELETE FROM billing.${table}`} WHERE ${rows}`;
      if ((await whileTampered(table, statement, app.verify)).length === 0)
        unnoticed.push(statement);
    }
  expect(unnoticed).toEqual([]);

  const moved = `UPDATE billing.daily_totals SET day = day - 1 WHERE day = '2025-10-08'`;
  expect(await whileTampered('daily_totals', moved, app.verify)).toContainEqual(
    expect.objectContaining({ check: 'daily totals equal events, where some are archived' }),
  );
  const otherHash = `UPDATE billing.archived_ids SET hashes = set_byte(hashes, 9, 255 - get_byte(hashes, 9))`;
  expect(await whileTampered('archived_ids', otherHash, verifyFiles)).toMatchObject([
    { check: 'no archived event can be billed again' },
  ]);
});
