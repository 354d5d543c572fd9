import { ForwardMigration } from '../forward-migration';
import { CREATE_OUTBOX } from '../outbox';
import { SEARCH_TEXT } from '../search-text';

export class CreatePayments1798761600000 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE installation (
      id uuid PRIMARY KEY,
      stripe_events_read_at timestamptz,
      stripe_key_digest text
    );
    INSERT INTO installation (id) VALUES (gen_random_uuid());

    CREATE TABLE card_payments (
      advertiser_id uuid NOT NULL,
      id uuid NOT NULL,
      kind text NOT NULL,
      mode text NOT NULL,
      amount numeric NOT NULL,
      currency text NOT NULL,
      invoice_id uuid,
      save_card boolean NOT NULL,
      status text NOT NULL,
      session_id text,
      checkout_url text,
      return_url text,
      intent_id text,
      token jsonb,
      card_label text,
      failure text,
      entries jsonb NOT NULL,
      disputes jsonb NOT NULL,
      problem text,
      created_at timestamptz NOT NULL,
      paid_at timestamptz,
      check_at timestamptz,
      checks integer NOT NULL,
      notices integer NOT NULL,
      PRIMARY KEY (advertiser_id, id)
    );
    CREATE UNIQUE INDEX card_payments_intent_once ON card_payments (advertiser_id, intent_id);
    CREATE INDEX card_payments_by_id ON card_payments (id);
    CREATE INDEX card_payments_by_intent ON card_payments (intent_id);
    CREATE INDEX card_payments_by_status ON card_payments (status, id);
    CREATE INDEX card_payments_due ON card_payments (check_at) WHERE check_at IS NOT NULL;
    CREATE INDEX card_payments_with_problem ON card_payments (id) WHERE problem IS NOT NULL;

    CREATE TABLE saved_cards (
      advertiser_id uuid PRIMARY KEY,
      mode text NOT NULL,
      customer_id text NOT NULL,
      payment_method_id text NOT NULL,
      label text NOT NULL,
      expires text NOT NULL,
      saved_at timestamptz NOT NULL
    );

    CREATE TABLE auto_top_ups (
      advertiser_id uuid PRIMARY KEY REFERENCES saved_cards,
      currency text NOT NULL,
      below numeric NOT NULL,
      amount numeric NOT NULL,
      monthly_limit numeric NOT NULL,
      refunds integer NOT NULL,
      write_offs integer NOT NULL,
      site text NOT NULL,
      consented_by text NOT NULL,
      consented_by_name text,
      consented_at timestamptz NOT NULL,
      stop_reason text,
      stop_message text,
      peak_balance numeric,
      limit_notice_month text
    );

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
      created_at timestamptz NOT NULL,
      before_start integer NOT NULL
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
      updated_at timestamptz NOT NULL,
      ${SEARCH_TEXT}
    );
    CREATE INDEX bank_lines_by_date ON bank_lines (date);
    CREATE INDEX bank_lines_by_status ON bank_lines (status, id);
    CREATE INDEX bank_lines_by_statement ON bank_lines (statement_id, id);
    CREATE INDEX bank_lines_by_doubt ON bank_lines (doubt, id) WHERE doubt IS NOT NULL;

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

    ${CREATE_OUTBOX}
  `;
}
