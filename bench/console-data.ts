import { setTimeout as sleep } from 'node:timers/promises';
import { playHistory } from './console-history';
import { untilSummed } from './history';
import type { Stage } from './stage';

const ORIGINALS = 50;
const COPIES = 39;

const NAME = { name: `name || '-' || n` };
/** Closing a month dates its invoices today, so the copies are moved to the start of the next month. */
const DAYS_LATE = `(issued_on - ((month || '-01')::date + interval '1 month')::date)`;

/** What a copy changes in each table, besides its ids. Events are left out, because no list reads them. */
const COPIED: Record<string, Record<string, string>> = {
  'catalog.advertisers': NAME,
  'catalog.campaigns': NAME,
  'billing.accounts': {},
  'billing.buyers': NAME,
  'billing.campaigns': {},
  'billing.terms': NAME,
  'billing.daily_totals': {},
  'billing.currency_totals': {},
  'billing.postings': {},
  'billing.invoices': {
    counter: 'counter + 1000 * n',
    serial: 'serial + 1000 * n',
    number: `number || '-' || n`,
    issued_on: `issued_on - ${DAYS_LATE}`,
    due_on: `due_on - ${DAYS_LATE}`,
    overdue_at: `overdue_at - ${DAYS_LATE} * interval '1 day'`,
  },
  'billing.dues': { overdue_noted: 'true' },
  'billing.movements': {},
  'activity.entries': {},
};

/** 2,000 advertisers with 20,000 campaigns. Fifty go through the API, and their rows are copied. */
export async function fillMarketplace(stage: Stage) {
  await playHistory(stage.admin, ORIGINALS);
  const waiting =
    'SELECT (SELECT count(*) FROM billing.outbox) + (SELECT count(*) FROM catalog.outbox)';
  while (Number(await stage.one(waiting)) > 0) await sleep(200);
  for (const [table, changes] of Object.entries(COPIED)) await copyRows(stage, table, changes);
  await untilSummed(stage);
  await stage.pool.query('VACUUM ANALYZE');
}

async function copyRows({ pool }: Stage, table: string, changes: Record<string, string>) {
  const { rows: columns } = await pool.query(
    `SELECT column_name AS name, data_type AS type FROM information_schema.columns
    WHERE table_schema || '.' || table_name = $1 ORDER BY ordinal_position`,
    [table],
  );
  // A copy's ids start with its number, so they refer to each other as the originals do.
  const values = columns.map(
    ({ name, type }) =>
      changes[name] ??
      (type === 'uuid'
        ? `overlay("${name}"::text PLACING lpad(to_hex(n), 8, '0') FROM 1)::uuid`
        : `"${name}"`),
  );
  await pool.query(
    `INSERT INTO ${table} SELECT ${values.join()} FROM generate_series(1, ${COPIES}) n, ${table}`,
  );
}
