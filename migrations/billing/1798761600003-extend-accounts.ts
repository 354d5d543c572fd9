import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';
import { fillSearchText, SEARCH_TEXT } from '../search-text';

export class ExtendAccounts1798761600003 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE accounts
      ADD suspension_reason text,
      ADD suspended_at timestamptz,
      ADD tax_category text,
      ADD tax_exemption_reason text,
      ADD earlier_tax jsonb,
      ADD locked_through date,
      ADD books_start_on date,
      ADD archived_through text COLLATE "C";
    UPDATE accounts a SET tax_category = b.tax_category FROM buyers b
    WHERE b.advertiser_id = a.advertiser_id AND b.tax_category IS NOT NULL;

    CREATE TABLE account_locks (advertiser_id uuid PRIMARY KEY);

    ALTER TABLE buyers
      DROP tax_category,
      ADD buyer_reference text,
      ADD endpoint jsonb,
      ADD payment_reference text,
      ADD imported_details jsonb,
      ADD ${SEARCH_TEXT};
    UPDATE buyers SET address = address || '{"street2": null}', payment_reference = (
      SELECT concat('RF', to_char(98 - (digits * 1000000 + 271500) % 97, 'FM00'), digits)
      FROM (SELECT 100000000000 + ('x' || right(advertiser_id::text, 12))::bit(48)::bigint % 900000000000 AS digits) d);
    ALTER TABLE buyers ALTER payment_reference SET NOT NULL;
    CREATE INDEX buyers_by_payment_reference ON buyers (payment_reference);

    ALTER TABLE terms
      ADD suspended boolean NOT NULL DEFAULT false,
      ADD advertiser_suspended_at timestamptz,
      ADD grace_revision integer,
      ADD earliest_start date;
    -- Each index gives the highest budget in a block of 256 revisions with one probe.
    CREATE INDEX terms_by_budget_total ON terms (campaign_id, (revision / 256), budget_total);
    CREATE INDEX terms_by_budget_daily ON terms (campaign_id, (revision / 256), budget_daily);

    CREATE TABLE books (
      id boolean PRIMARY KEY CONSTRAINT books_is_one CHECK (id),
      locked_through date,
      starts_on date
    );
    INSERT INTO books (id) VALUES (true);
    CREATE TABLE locked_postings (
      advertiser_id uuid PRIMARY KEY REFERENCES accounts,
      last_posting bigint NOT NULL
    );
  `;

  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    await fillSearchText(runner, 'buyers', 'legal_name');
  }
}
