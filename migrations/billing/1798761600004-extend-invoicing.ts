import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';
import { fillSearchText, SEARCH_TEXT } from '../search-text';
import { VACUUM_EARLY } from './vacuum-early';

export class ExtendInvoicing1798761600004 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE seller
      ALTER tax_id DROP NOT NULL,
      ADD tax_rate numeric,
      ADD currency text,
      ADD iban text,
      ADD bic text,
      ADD contact jsonb,
      ADD endpoint jsonb,
      ADD invoice_number_format text,
      ADD reminder_days integer[] NOT NULL DEFAULT '{}',
      ADD books_start_on date,
      ADD version integer NOT NULL DEFAULT 1;
    ALTER TABLE seller ALTER reminder_days DROP DEFAULT, ALTER version DROP DEFAULT;
    UPDATE seller SET address = address || '{"street2": null}';

    CREATE TABLE exchange_rates (
      seller_currency text,
      month text COLLATE "C",
      currency text,
      rate numeric NOT NULL,
      PRIMARY KEY (seller_currency, month, currency)
    );

    -- Invoices refuse any UPDATE, so the new columns that they need are generated once.
    DROP INDEX invoices_counter;
    ALTER TABLE invoices
      ADD series integer NOT NULL DEFAULT 0,
      ADD serial integer NOT NULL GENERATED ALWAYS AS (counter) STORED,
      ADD number_pattern text NOT NULL GENERATED ALWAYS AS (regexp_replace(number, '[0-9]+$', '{0}')) STORED,
      ADD buyer_reference text,
      ADD bank_account jsonb,
      ADD tax_exemption_reason text,
      ADD seller_currency text,
      ADD exchange_rate numeric,
      ADD subtotal_in_seller_currency numeric,
      ADD tax_in_seller_currency numeric,
      ADD replacement_id uuid,
      ADD original_id uuid,
      ADD replaces jsonb,
      ADD opening boolean NOT NULL DEFAULT false;
    ALTER TABLE invoices
      ALTER series DROP DEFAULT,
      ALTER serial DROP EXPRESSION,
      ALTER number_pattern DROP EXPRESSION,
      ALTER opening DROP DEFAULT,
      ${VACUUM_EARLY};
    CREATE UNIQUE INDEX invoices_counter ON invoices (kind, counter) WHERE NOT opening;
    CREATE UNIQUE INDEX invoices_serial ON invoices (kind, series, serial) WHERE NOT opening;
    CREATE UNIQUE INDEX invoices_number ON invoices (number, kind) WHERE NOT opening;
    CREATE INDEX invoices_by_number ON invoices (lower(number));
    CREATE INDEX invoices_by_search_key ON invoices (regexp_replace(number, '[^1-9]', '', 'g'));
    CREATE INDEX invoices_in_settling_order ON invoices (advertiser_id, counter, serial, issued_on, id,
      original_id, due_on, opening, number, total, written_off) WHERE kind = 'invoice';
    CREATE INDEX credit_notes_to_settle ON invoices (advertiser_id, invoice_id, issued_on, total) WHERE kind = 'credit_note';
    CREATE INDEX invoices_by_issue ON invoices (issued_on);
    CREATE INDEX invoices_by_month ON invoices (month, id);
    CREATE INDEX credit_notes ON invoices (id) WHERE kind = 'credit_note';

    CREATE TABLE invoice_search_texts (
      advertiser_id uuid,
      document_id uuid REFERENCES invoices,
      document_kind text NOT NULL,
      ${SEARCH_TEXT},
      PRIMARY KEY (advertiser_id, document_id)
    );
    INSERT INTO invoice_search_texts SELECT advertiser_id, id, kind FROM invoices;

    ALTER TABLE dues ADD settled_as text, ADD advertiser_id uuid;
    UPDATE dues SET advertiser_id = i.advertiser_id, settled_as = CASE
      WHEN i.total > 0 AND i.total = (SELECT sum(total) FROM invoices note WHERE note.invoice_id = i.id) THEN 'cancelled'
      ELSE 'paid' END
    FROM invoices i WHERE i.id = dues.invoice_id;
    ALTER TABLE dues ALTER settled_as SET NOT NULL, ALTER advertiser_id SET NOT NULL, ${VACUUM_EARLY};
    CREATE INDEX dues_of_advertiser ON dues (advertiser_id, amount_due, invoice_id, settled_as);
    CREATE INDEX dues_unpaid ON dues (invoice_id) WHERE amount_due > 0;
    CREATE INDEX dues_given_up ON dues (settled_as, invoice_id) WHERE settled_as <> 'paid';

    CREATE TABLE reminders (
      id boolean PRIMARY KEY CONSTRAINT reminders_is_one CHECK (id),
      announced_through timestamptz NOT NULL
    );
  `;

  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    await fillSearchText(
      runner,
      'invoice_search_texts',
      `(SELECT number FROM invoices WHERE id = document_id),
       (SELECT buyer ->> 'legalName' FROM invoices WHERE id = document_id)`,
    );
  }
}
