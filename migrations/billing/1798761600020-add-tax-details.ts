import { ForwardMigration } from '../forward-migration';

export class AddTaxDetails1798761600020 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE seller ALTER tax_id DROP NOT NULL, ADD tax_rate numeric, ADD currency text, ADD iban text,
      ADD bic text, ADD contact jsonb, ADD endpoint jsonb, ADD invoice_number_format text;
    UPDATE seller SET address = address || '{"street2": null}';

    ALTER TABLE accounts ADD tax_category text, ADD tax_exemption_reason text, ADD earlier_tax jsonb;
    UPDATE accounts a SET tax_category = b.tax_category FROM buyers b
      WHERE b.advertiser_id = a.advertiser_id AND b.tax_category IS NOT NULL;
    ALTER TABLE buyers DROP tax_category, ADD buyer_reference text, ADD endpoint jsonb;
    UPDATE buyers SET address = address || '{"street2": null}' WHERE address IS NOT NULL;

    CREATE TABLE exchange_rates (
      seller_currency text,
      month text COLLATE "C",
      currency text,
      rate numeric NOT NULL,
      PRIMARY KEY (seller_currency, month, currency)
    );

    -- Invoices refuse any UPDATE, so the new columns that they need are generated once.
    ALTER TABLE invoices
      ADD series integer NOT NULL DEFAULT 0,
      ADD serial integer NOT NULL GENERATED ALWAYS AS (counter) STORED,
      ADD number_pattern text NOT NULL GENERATED ALWAYS AS (regexp_replace(number, '[0-9]+$', '{0}')) STORED,
      ADD buyer_reference text, ADD bank_account jsonb, ADD tax_exemption_reason text,
      ADD seller_currency text, ADD exchange_rate numeric,
      ADD subtotal_in_seller_currency numeric, ADD tax_in_seller_currency numeric;
    ALTER TABLE invoices ALTER series DROP DEFAULT, ALTER serial DROP EXPRESSION, ALTER number_pattern DROP EXPRESSION;
    CREATE UNIQUE INDEX invoices_serial ON invoices (kind, series, serial);
    CREATE UNIQUE INDEX invoices_number ON invoices (number, kind);
  `;
}
