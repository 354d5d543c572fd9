import { ForwardMigration } from '../forward-migration';

/** The next migration fills these tables. The job updates their rows often, so pages are left room. */
export class CreateSums1798761600008 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE currency_totals (
      day date,
      currency text,
      part uuid,
      impressions bigint NOT NULL,
      clicks bigint NOT NULL,
      conversions bigint NOT NULL,
      units bigint NOT NULL,
      billed numeric NOT NULL,
      promo numeric NOT NULL,
      reversed numeric NOT NULL,
      absorbed numeric NOT NULL,
      sales numeric NOT NULL,
      reversed_events bigint NOT NULL,
      PRIMARY KEY (day, currency, part)
    );
    CREATE INDEX currency_totals_to_merge ON currency_totals (day) WHERE part <> '00000000-0000-0000-0000-000000000000';

    CREATE TABLE ledger_sums (
      starts_on date,
      span text COLLATE "C",
      currency text,
      kind text,
      account text,
      debit numeric NOT NULL,
      credit numeric NOT NULL,
      PRIMARY KEY (span, starts_on, currency, kind, account)
    ) WITH (fillfactor = 80);

    CREATE TABLE account_sums (
      first_posting bigint,
      starts_on date,
      advertiser_id uuid,
      span text COLLATE "C",
      receivable numeric NOT NULL,
      promo_credit numeric NOT NULL,
      uninvoiced numeric NOT NULL,
      PRIMARY KEY (advertiser_id, span, starts_on)
    ) WITH (fillfactor = 80);

    CREATE TABLE charge_sums (
      first_posting bigint NOT NULL,
      starts_on date,
      advertiser_id uuid,
      campaign_id uuid,
      span text COLLATE "C",
      receivable numeric NOT NULL,
      promo_credit numeric NOT NULL,
      PRIMARY KEY (advertiser_id, span, starts_on, campaign_id)
    ) WITH (fillfactor = 80);
    CREATE INDEX charge_sums_by_month ON charge_sums (starts_on) WHERE span = 'month';

    CREATE TABLE summed_postings (advertiser_id uuid PRIMARY KEY, last_posting bigint NOT NULL) WITH (fillfactor = 50);

    CREATE TABLE summed_invoices (
      id boolean PRIMARY KEY CONSTRAINT summed_invoices_is_one CHECK (id),
      last_counter integer NOT NULL
    );
    INSERT INTO summed_invoices VALUES (true, 0);
  `;
}
