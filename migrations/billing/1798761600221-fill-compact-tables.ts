import type { MigrationStep } from '@adtill/platform';
import { ForwardMigration } from '../forward-migration';
import { moveRowsStep, statementStep } from '../steps';

const UUID = '[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}';

/** As `packText` does. OFFSET keeps the search from being repeated for each use of its result. */
const packed = (text: string): string => `(
  SELECT coalesce(
    convert_to(left(${text}, strpos(${text}, found) - 1), 'UTF8') || decode('00', 'hex') || uuid_send(found::uuid)
      || convert_to(substr(${text}, strpos(${text}, found) + 36), 'UTF8'),
    convert_to(${text}, 'UTF8'))
  FROM (SELECT substring(${text} FROM '${UUID}') AS found OFFSET 0) search)`;

const OWNER = '(SELECT advertiser_id FROM campaigns WHERE id = campaign_id)';
const FIGURES =
  'impressions, clicks, conversions, units, reversed_events, billed, promo, reversed, absorbed, sales';

/** `values` are in the order of the new table's columns. An event's bucket starts when it was recorded. */
const TABLES = [
  {
    name: 'events',
    key: 'advertiser_id, packed_id',
    values: `
      occurred_at, recorded_at, served_at, posting_number, day, revision, NULL, nullif(quantity, 1),
      CASE kind WHEN 'impression' THEN 1 WHEN 'click' THEN 2 WHEN 'conversion' THEN 3 END,
      advertiser_id, campaign_id, time_given, ${packed('id')},
      price, billed, nullif(absorbed, 0), reason, item, placement, value, promo, late_month`,
  },
  {
    name: 'reversed_events',
    key: 'advertiser_id, packed_id',
    values: `advertiser_id, reversal_id, ${packed('event_id')}`,
  },
  {
    name: 'postings',
    key: 'advertiser_id, number',
    values: `
      advertiser_id, number, posted_at, counts_on, deferred_from, campaign_id, nullif(kind, 'charge'),
      ${packed('reference')}, ${packed('actor')},
      nullif(receivable, 0), nullif(bank, 0), nullif(revenue, 0), nullif(discounts, 0), nullif(rounding, 0),
      nullif(tax, 0), nullif(promo_credit, 0), nullif(promo_offset, 0), nullif(bad_debts, 0), nullif(bank_fees, 0),
      nullif(card_clearing, 0), nullif(netting_clearing, 0), nullif(opening, 0), balance_after`,
  },
  {
    name: 'daily_totals',
    key: 'advertiser_id, campaign_id, day, billing_month',
    values: `${OWNER}, campaign_id, day, billing_month, ${FIGURES}`,
  },
  {
    name: 'item_totals',
    key: 'advertiser_id, campaign_id, day, item, placement',
    values: `${OWNER}, campaign_id, day, item, placement, ${FIGURES}`,
  },
];

export class FillCompactTables1798761600221 extends ForwardMigration {
  override readonly steps: readonly MigrationStep[] = [
    ...TABLES.flatMap(({ name, key, values }) => [
      moveRowsStep(
        `moving ${name}`,
        `old_${name}`,
        `INSERT INTO new_${name} SELECT ${values} FROM moved`,
      ),
      statementStep(
        `indexing ${name}`,
        `CREATE UNIQUE INDEX IF NOT EXISTS ${name}_pkey ON new_${name} (${key})`,
      ),
    ]),
    statementStep(
      'indexing events by campaign',
      'CREATE INDEX IF NOT EXISTS events_of_campaign ON new_events (campaign_id, day, bucket_start)',
    ),
    statementStep(
      'indexing daily_totals by month',
      'CREATE INDEX IF NOT EXISTS daily_totals_to_invoice ON new_daily_totals (campaign_id, billing_month)',
    ),
  ];

  protected readonly statements = `
    ${TABLES.map(
      ({ name }) => `
        DROP TABLE old_${name};
        ALTER TABLE new_${name} RENAME TO ${name};
        ALTER TABLE ${name} ADD PRIMARY KEY USING INDEX ${name}_pkey;`,
    ).join('')}
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
      EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON reversed_events
      EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON postings
      EXECUTE FUNCTION refuse_change();
  `;
}
