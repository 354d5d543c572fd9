import type { MigrationStep } from '@adtill/platform';
import { ForwardMigration } from '../forward-migration';
import { indexSteps, moveRowsStep, statementStep } from '../steps';
import { packed } from './packed-text';

const OWNER = '(SELECT advertiser_id FROM campaigns WHERE id = campaign_id)';
const FIGURES =
  'impressions, clicks, conversions, units, 0 AS reversed_events, billed, promo, reversed, absorbed, sales';

/** An event's bucket starts when it was recorded. */
const MOVE_EVENTS = `
  INSERT INTO new_events
  SELECT occurred_at, recorded_at, served_at, posting_number, day, revision, NULL, nullif(quantity, 1),
    CASE kind WHEN 'impression' THEN 1 WHEN 'click' THEN 2 WHEN 'conversion' THEN 3 END,
    advertiser_id, campaign_id, time_given, ${packed('id')},
    price, billed, nullif(absorbed, 0), reason, item, placement, value, promo, late_month
  FROM moved`;

/** Release 0.1.0's clock may have been ahead, and a new bucket must not start before an old one. */
const NOTE_LAST_BUCKETS = `
  UPDATE campaigns SET bucket_start = last.start, last_recorded_at = last.start, bucket_events = 1
  FROM (SELECT campaign_id, max(bucket_start) AS start FROM new_events GROUP BY 1) last WHERE id = campaign_id`;

const MOVE_POSTINGS = `
  INSERT INTO new_postings (advertiser_id, number, posted_at, counts_on, campaign_id, other_kind, packed_reference, packed_actor,
    receivable, bank, revenue, discounts, rounding, tax, promo_credit, promo_offset, balance_after)
  SELECT advertiser_id, number, posted_at, counts_on, campaign_id, nullif(kind, 'charge'),
    ${packed('reference')}, ${packed('actor')},
    nullif(receivable, 0), nullif(bank, 0), nullif(revenue, 0), nullif(discounts, 0), nullif(rounding, 0),
    nullif(tax, 0), nullif(promo_credit, 0), nullif(promo_offset, 0), balance_after
  FROM moved`;

const moveTotals = (table: string, key: string): string =>
  `INSERT INTO ${table} SELECT ${OWNER}, campaign_id, day, ${key}, ${FIGURES} FROM moved`;

function takeOutOf(table: string, moreOfKey: readonly string[]): string {
  const key = ['advertiser_id', 'campaign_id', 'day', ...moreOfKey];
  return `
    UPDATE ${table} t
    SET impressions = t.impressions - r.impressions, clicks = t.clicks - r.clicks, conversions = t.conversions - r.conversions,
      sales = t.sales - r.sales, reversed_events = t.reversed_events + r.quantity
    FROM (
      SELECT ${key.join()}, sum(quantity) AS quantity,
        coalesce(sum(quantity) FILTER (WHERE kind_code = 1), 0) AS impressions,
        coalesce(sum(quantity) FILTER (WHERE kind_code = 2), 0) AS clicks,
        coalesce(sum(quantity) FILTER (WHERE kind_code = 3), 0) AS conversions,
        coalesce(sum(value) FILTER (WHERE kind_code = 3), 0) AS sales
      FROM found GROUP BY ${key.join()}) r
    WHERE ${key.map((column) => `t.${column} = r.${column}`).join(' AND ')}`;
}

/**
 * Release 0.1.0 went on counting a reversed event in the totals, so each is taken out as its row moves.
 * OFFSET makes each a look-up by key, where a join could read all events at every step.
 */
const MOVE_REVERSED_EVENTS = `,
  added AS (
    INSERT INTO new_reversed_events SELECT advertiser_id, reversal_id, ${packed('event_id')} FROM moved RETURNING *),
  found AS (
    SELECT e.* FROM added, LATERAL (
      SELECT advertiser_id, campaign_id, day, coalesce(late_month, to_char(day, 'YYYY-MM')) AS billing_month,
        coalesce(item, '') AS item, coalesce(placement, '') AS placement, kind_code, coalesce(quantity, 1) AS quantity, value
      FROM new_events WHERE (advertiser_id, packed_id) = (added.advertiser_id, added.packed_id) OFFSET 0) e),
  days AS (${takeOutOf('new_daily_totals', ['billing_month'])})
  ${takeOutOf('new_item_totals', ['item', 'placement'])}`;

/** Reversed events come last, because they need the new events and totals. */
const TABLES = [
  { name: 'events', key: 'advertiser_id, packed_id', move: MOVE_EVENTS },
  { name: 'postings', key: 'advertiser_id, number', move: MOVE_POSTINGS },
  {
    name: 'daily_totals',
    key: 'advertiser_id, campaign_id, day, billing_month',
    move: moveTotals('new_daily_totals', 'billing_month'),
  },
  {
    name: 'item_totals',
    key: 'advertiser_id, campaign_id, day, item, placement',
    move: moveTotals('new_item_totals', 'item, placement'),
  },
  { name: 'reversed_events', key: 'advertiser_id, packed_id', move: MOVE_REVERSED_EVENTS },
];

const INDEXES = {
  events_of_campaign: 'new_events (campaign_id, day, bucket_start)',
  conversions_of_campaign: 'new_events (campaign_id, day, bucket_start) WHERE kind_code = 3',
  postings_by_day: 'new_postings (counts_on, deferred_from) WHERE other_kind IS NOT NULL',
  postings_of_advertiser_by_day:
    'new_postings (advertiser_id, counts_on) WHERE other_kind IS NOT NULL',
  daily_totals_to_invoice: 'new_daily_totals (campaign_id, billing_month)',
  daily_totals_by_day: 'new_daily_totals (day, campaign_id)',
  item_totals_by_day: 'new_item_totals (day, campaign_id)',
};

/** TRUNCATE has a trigger of its own, because Citus puts none that names it on the shards. */
const appendOnly = (table: string, changes: string): string => `
  CREATE TRIGGER append_only BEFORE ${changes} ON ${table} EXECUTE FUNCTION refuse_change();
  CREATE TRIGGER never_emptied BEFORE TRUNCATE ON ${table} EXECUTE FUNCTION refuse_change();`;

const appendOnlyButForArchive = (table: string): string => `
  ${appendOnly(table, 'UPDATE')}
  CREATE TRIGGER archive_only BEFORE DELETE ON ${table}
    WHEN (current_setting('adtill.archiving', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION refuse_change();`;

export class FillCompactTables1798761600007 extends ForwardMigration {
  override readonly steps: readonly MigrationStep[] = [
    ...TABLES.flatMap(({ name, key, move }) => [
      moveRowsStep(`moving ${name}`, `old_${name}`, move),
      statementStep(
        `indexing ${name}`,
        `CREATE UNIQUE INDEX IF NOT EXISTS ${name}_pkey ON new_${name} (${key})`,
      ),
    ]),
    ...indexSteps(INDEXES),
    statementStep('finding each campaign’s last event', NOTE_LAST_BUCKETS),
  ];

  protected readonly statements = `
    ${TABLES.map(
      ({ name }) => `
        DROP TABLE old_${name};
        ALTER TABLE new_${name} RENAME TO ${name};
        ALTER TABLE ${name} ADD PRIMARY KEY USING INDEX ${name}_pkey;`,
    ).join('')}
    ${appendOnlyButForArchive('events')}
    ${appendOnlyButForArchive('reversed_events')}
    ${appendOnly('postings', 'UPDATE OR DELETE')}
  `;
}
