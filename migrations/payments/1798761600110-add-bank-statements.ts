import { ForwardMigration } from '../forward-migration';

export class AddBankStatements1798761600110 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE bank_statements (
      id uuid PRIMARY KEY,
      name text NOT NULL,
      format text NOT NULL,
      first_day date,
      last_day date,
      booked integer NOT NULL,
      recorded integer NOT NULL,
      unmatched integer NOT NULL,
      duplicates integer NOT NULL,
      debits integer NOT NULL,
      pending integer NOT NULL,
      created_at timestamptz NOT NULL
    );

    CREATE TABLE bank_lines (
      id uuid PRIMARY KEY,
      statement_id uuid NOT NULL REFERENCES bank_statements,
      layout text NOT NULL,
      date date NOT NULL,
      value_date date,
      amount numeric NOT NULL,
      currency text NOT NULL,
      text text NOT NULL,
      details text NOT NULL,
      counterparty text,
      account text,
      bank_id text,
      charges numeric,
      batch_total numeric,
      warning text,
      names text NOT NULL,
      sightings text NOT NULL,
      suggestions text NOT NULL,
      status text NOT NULL,
      doubt text,
      note text,
      duplicate_of uuid,
      updated_at timestamptz NOT NULL
    );
    CREATE INDEX bank_lines_by_date ON bank_lines (date);
    CREATE INDEX bank_lines_by_status ON bank_lines (status, id);
    CREATE INDEX bank_lines_by_statement ON bank_lines (statement_id, id);

    CREATE TABLE bank_line_parts (
      advertiser_id uuid NOT NULL,
      id uuid NOT NULL,
      line_id uuid NOT NULL REFERENCES bank_lines,
      kind text NOT NULL,
      invoice_id uuid,
      amount numeric NOT NULL,
      payment_amount numeric NOT NULL,
      payment_currency text NOT NULL,
      payment_id uuid,
      PRIMARY KEY (advertiser_id, id)
    );
    CREATE INDEX bank_line_parts_by_line ON bank_line_parts (line_id);
    CREATE UNIQUE INDEX bank_line_parts_payment ON bank_line_parts (advertiser_id, payment_id, kind);
  `;
}
