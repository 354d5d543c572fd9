import { ForwardMigration } from '../forward-migration';

const FIGURES = `
  impressions bigint NOT NULL,
  clicks bigint NOT NULL,
  conversions bigint NOT NULL,
  units bigint NOT NULL,
  reversed_events bigint NOT NULL,
  billed numeric NOT NULL,
  promo numeric NOT NULL,
  reversed numeric NOT NULL,
  absorbed numeric NOT NULL,
  sales numeric NOT NULL`;

const OLD_TABLES = ['events', 'reversed_events', 'postings', 'daily_totals', 'item_totals'];

/** The next migration fills these tables. Until it ends, no build finds the rows under their usual names. */
export class CreateCompactTables1798761600006 extends ForwardMigration {
  // The old indexes go first, which makes most of the room that the new rows need.
  protected readonly statements = `
    DROP INDEX events_of_campaign, daily_totals_to_invoice;
    ${OLD_TABLES.map(
      (table) => `
        DROP TRIGGER IF EXISTS append_only ON ${table};
        ALTER TABLE ${table} DROP CONSTRAINT ${table}_pkey, SET (autovacuum_enabled = false);
        ALTER TABLE ${table} RENAME TO old_${table};`,
    ).join('')}

    ALTER TABLE campaigns ADD bucket_start timestamptz, ADD bucket_events smallint, ADD last_recorded_at timestamptz;

    CREATE TABLE new_events (
      occurred_at timestamptz NOT NULL,
      bucket_start timestamptz NOT NULL,
      served_at timestamptz,
      posting_number bigint,
      day date NOT NULL,
      revision integer NOT NULL,
      ms_into_bucket integer,
      quantity integer,
      kind_code smallint NOT NULL,
      advertiser_id uuid NOT NULL,
      campaign_id uuid NOT NULL,
      time_given boolean NOT NULL,
      packed_id bytea NOT NULL,
      price numeric,
      billed numeric NOT NULL,
      absorbed numeric,
      reason text,
      item text,
      placement text,
      value numeric,
      promo numeric,
      late_month text COLLATE "C"
    );

    CREATE TABLE new_reversed_events (
      advertiser_id uuid NOT NULL,
      reversal_id uuid NOT NULL,
      packed_id bytea NOT NULL
    );

    CREATE TABLE new_postings (
      advertiser_id uuid NOT NULL,
      number bigint NOT NULL,
      posted_at timestamptz NOT NULL,
      counts_on date NOT NULL,
      deferred_from date,
      campaign_id uuid,
      other_kind text,
      packed_reference bytea NOT NULL,
      packed_actor bytea NOT NULL,
      receivable numeric,
      bank numeric,
      revenue numeric,
      discounts numeric,
      rounding numeric,
      tax numeric,
      promo_credit numeric,
      promo_offset numeric,
      bad_debts numeric,
      bank_fees numeric,
      card_clearing numeric,
      netting_clearing numeric,
      opening numeric,
      balance_after numeric NOT NULL,
      CONSTRAINT postings_balance CHECK (
        coalesce(receivable, 0) + coalesce(bank, 0)
          + coalesce(revenue, CASE WHEN other_kind IS NULL THEN -receivable END, 0) + coalesce(discounts, 0)
          + coalesce(rounding, 0) + coalesce(tax, 0) + coalesce(promo_credit, 0) + coalesce(promo_offset, 0)
          + coalesce(bad_debts, 0) + coalesce(bank_fees, 0) + coalesce(card_clearing, 0) + coalesce(netting_clearing, 0)
          + coalesce(opening, 0) = 0)
    );

    CREATE TABLE new_daily_totals (
      advertiser_id uuid NOT NULL,
      campaign_id uuid NOT NULL,
      day date NOT NULL,
      billing_month text COLLATE "C" NOT NULL,
      ${FIGURES}
    ) WITH (fillfactor = 50);

    CREATE TABLE new_item_totals (
      advertiser_id uuid NOT NULL,
      campaign_id uuid NOT NULL,
      day date NOT NULL,
      item text COLLATE "C" NOT NULL,
      placement text COLLATE "C" NOT NULL,
      ${FIGURES}
    ) WITH (fillfactor = 70);
  `;
}
