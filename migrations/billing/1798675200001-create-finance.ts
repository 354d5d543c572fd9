import { ForwardMigration } from '../forward-migration';

export class CreateFinance1798675200001 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE movements (
      id uuid PRIMARY KEY,
      advertiser_id uuid NOT NULL REFERENCES accounts,
      kind text NOT NULL,
      reference text NOT NULL,
      amount numeric NOT NULL,
      date date NOT NULL,
      note text,
      invoice_id uuid,
      campaign_id uuid,
      expires_on date,
      posting_number bigint NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX movements_reference ON movements (advertiser_id, kind, reference);
    CREATE INDEX movements_of_advertiser ON movements (advertiser_id, kind, id);
    CREATE INDEX movements_of_campaign ON movements (campaign_id) WHERE campaign_id IS NOT NULL;

    CREATE TABLE seller (
      id boolean PRIMARY KEY CONSTRAINT seller_is_one CHECK (id),
      legal_name text NOT NULL,
      country text NOT NULL,
      tax_id text NOT NULL,
      address jsonb NOT NULL,
      payment_instructions text,
      invoice_prefix text NOT NULL,
      first_invoice_number integer NOT NULL
    );

    CREATE TABLE invoices (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      counter integer NOT NULL,
      number text NOT NULL,
      advertiser_id uuid NOT NULL REFERENCES accounts,
      month text COLLATE "C" NOT NULL,
      closes_month boolean NOT NULL,
      issued_on date NOT NULL,
      due_on date NOT NULL,
      overdue_at timestamptz NOT NULL,
      currency text NOT NULL,
      minor_unit numeric NOT NULL,
      seller jsonb NOT NULL,
      buyer jsonb NOT NULL,
      payment_instructions text,
      tax_category text NOT NULL,
      tax_rate numeric NOT NULL,
      lines jsonb NOT NULL,
      subtotal numeric NOT NULL,
      tax numeric NOT NULL,
      total numeric NOT NULL,
      written_off numeric NOT NULL,
      due_at_issue numeric NOT NULL,
      invoice_id uuid,
      credits jsonb
    );
    CREATE UNIQUE INDEX invoices_counter ON invoices (kind, counter);
    CREATE UNIQUE INDEX invoices_one_a_month ON invoices (advertiser_id, month) WHERE closes_month;
    CREATE INDEX invoices_of_advertiser ON invoices (advertiser_id, id);
    CREATE INDEX invoices_credited ON invoices (invoice_id) WHERE invoice_id IS NOT NULL;

    CREATE TABLE dues (
      invoice_id uuid PRIMARY KEY REFERENCES invoices,
      amount_due numeric NOT NULL,
      overdue_noted boolean NOT NULL
    );

    CREATE TABLE reversals (
      id uuid PRIMARY KEY,
      advertiser_id uuid NOT NULL REFERENCES accounts,
      reference text NOT NULL,
      reason text NOT NULL,
      selection jsonb NOT NULL,
      event_count integer NOT NULL,
      amount numeric NOT NULL,
      promo numeric NOT NULL,
      credit_note_ids uuid[] NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX reversals_reference ON reversals (advertiser_id, reference);

    CREATE TABLE reversed_events (
      advertiser_id uuid,
      event_id text COLLATE "C",
      reversal_id uuid NOT NULL,
      PRIMARY KEY (advertiser_id, event_id)
    );

    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON movements
      EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON invoices
      EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON reversals
      EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON reversed_events
      EXECUTE FUNCTION refuse_change();
  `;
}
