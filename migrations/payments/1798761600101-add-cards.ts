import { ForwardMigration } from '../forward-migration';

export class AddCards1798761600101 extends ForwardMigration {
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
  `;
}
