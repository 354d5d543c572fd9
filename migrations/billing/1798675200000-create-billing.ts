import { ForwardMigration } from '../forward-migration';

export class CreateBilling1798675200000 extends ForwardMigration {
  // Rows that every batch rewrites leave room in their page, so that no index has to change.
  // Tables that every batch adds to have no foreign keys; `adtill verify` checks those links.
  protected readonly statements = `
    CREATE TABLE accounts (
      advertiser_id uuid PRIMARY KEY,
      currency text NOT NULL,
      time_zone text NOT NULL,
      credit_limit numeric NOT NULL,
      tax_rate numeric NOT NULL,
      balance numeric NOT NULL,
      uninvoiced numeric NOT NULL,
      credit jsonb,
      closed_through text COLLATE "C",
      last_posting bigint NOT NULL,
      low_funds_threshold numeric,
      funds_peak numeric NOT NULL,
      funds_level text NOT NULL,
      deleted boolean NOT NULL
    ) WITH (fillfactor = 40);

    CREATE TABLE buyers (
      advertiser_id uuid PRIMARY KEY REFERENCES accounts,
      name text NOT NULL,
      country text NOT NULL,
      legal_name text,
      tax_category text,
      tax_id text,
      address jsonb,
      billing_email text,
      payment_terms_days integer NOT NULL,
      version integer NOT NULL
    );

    CREATE TABLE campaigns (
      id uuid PRIMARY KEY,
      advertiser_id uuid NOT NULL REFERENCES accounts,
      pricing_model text NOT NULL,
      revision integer NOT NULL,
      revision_stamp uuid NOT NULL,
      spend_total numeric NOT NULL,
      absorbed_total numeric NOT NULL,
      deleted boolean NOT NULL
    ) WITH (fillfactor = 40);
    CREATE INDEX campaigns_of_advertiser ON campaigns (advertiser_id);

    CREATE TABLE terms (
      campaign_id uuid REFERENCES campaigns,
      revision integer,
      effective_at timestamptz NOT NULL,
      status text NOT NULL,
      name text NOT NULL,
      rate numeric NOT NULL,
      budget_total numeric,
      budget_daily numeric,
      starts_on date NOT NULL,
      ends_on date,
      pacing text NOT NULL,
      landing_url text,
      purchase_order text,
      external_id text,
      PRIMARY KEY (campaign_id, revision)
    );
    CREATE INDEX terms_in_force ON terms (campaign_id, effective_at, revision);
    CREATE INDEX terms_by_external_id ON terms (external_id);

    CREATE TABLE postings (
      advertiser_id uuid,
      number bigint,
      posted_at timestamptz NOT NULL,
      counts_on date NOT NULL,
      campaign_id uuid,
      kind text NOT NULL,
      reference text NOT NULL,
      actor text NOT NULL,
      receivable numeric NOT NULL,
      bank numeric NOT NULL,
      revenue numeric NOT NULL,
      discounts numeric NOT NULL,
      rounding numeric NOT NULL,
      tax numeric NOT NULL,
      promo_credit numeric NOT NULL,
      promo_offset numeric NOT NULL,
      balance_after numeric NOT NULL,
      PRIMARY KEY (advertiser_id, number),
      CONSTRAINT postings_balance CHECK (
        receivable + bank + revenue + discounts + rounding + tax + promo_credit + promo_offset = 0)
    );

    CREATE TABLE events (
      occurred_at timestamptz NOT NULL,
      recorded_at timestamptz NOT NULL,
      served_at timestamptz,
      posting_number bigint,
      day date NOT NULL,
      revision integer NOT NULL,
      quantity integer NOT NULL,
      advertiser_id uuid,
      campaign_id uuid NOT NULL,
      time_given boolean NOT NULL,
      id text COLLATE "C",
      kind text NOT NULL,
      price numeric,
      billed numeric NOT NULL,
      absorbed numeric NOT NULL,
      reason text,
      item text,
      placement text,
      value numeric,
      promo numeric,
      late_month text COLLATE "C",
      PRIMARY KEY (advertiser_id, id)
    );
    -- A batch's events share their key here, so PostgreSQL stores it once for all of them.
    CREATE INDEX events_of_campaign ON events (campaign_id, day, recorded_at);

    CREATE TABLE daily_totals (
      campaign_id uuid,
      day date,
      billing_month text COLLATE "C",
      impressions bigint NOT NULL,
      clicks bigint NOT NULL,
      conversions bigint NOT NULL,
      units bigint NOT NULL,
      billed numeric NOT NULL,
      promo numeric NOT NULL,
      reversed numeric NOT NULL,
      absorbed numeric NOT NULL,
      sales numeric NOT NULL,
      PRIMARY KEY (campaign_id, day, billing_month)
    ) WITH (fillfactor = 50);
    CREATE INDEX daily_totals_to_invoice ON daily_totals (campaign_id, billing_month);

    CREATE TABLE item_totals (
      campaign_id uuid,
      day date,
      item text COLLATE "C",
      placement text COLLATE "C",
      impressions bigint NOT NULL,
      clicks bigint NOT NULL,
      conversions bigint NOT NULL,
      units bigint NOT NULL,
      billed numeric NOT NULL,
      promo numeric NOT NULL,
      reversed numeric NOT NULL,
      absorbed numeric NOT NULL,
      sales numeric NOT NULL,
      PRIMARY KEY (campaign_id, day, item, placement)
    ) WITH (fillfactor = 70);

    CREATE TABLE link_secrets (
      number integer PRIMARY KEY,
      secret bytea NOT NULL,
      fingerprint_key bytea NOT NULL,
      created_at timestamptz NOT NULL
    );

    CREATE TABLE visitor_clicks (
      fingerprint text COLLATE "C" PRIMARY KEY,
      event_id text NOT NULL,
      clicked_at timestamptz NOT NULL
    );

    CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
    END $$;
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON postings
      EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
      EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON terms
      EXECUTE FUNCTION refuse_change();

    CREATE TABLE outbox (id uuid PRIMARY KEY, entry text NOT NULL);
  `;
}
