import { ForwardMigration } from '../forward-migration';

export class AddCorrections1798761600040 extends ForwardMigration {
  // CreateCompactTables brings the check back, without a scan of all postings for each new account.
  protected readonly statements = `
    ALTER TABLE postings
      ADD deferred_from date,
      ADD bad_debts numeric NOT NULL DEFAULT 0,
      ADD bank_fees numeric NOT NULL DEFAULT 0,
      DROP CONSTRAINT postings_balance;
    ALTER TABLE postings ALTER bad_debts DROP DEFAULT, ALTER bank_fees DROP DEFAULT;

    CREATE TABLE books (
      id boolean PRIMARY KEY CONSTRAINT books_is_one CHECK (id),
      locked_through date
    );
    INSERT INTO books VALUES (true, NULL);
    ALTER TABLE accounts ADD locked_through date;
    CREATE TABLE locked_postings (
      advertiser_id uuid PRIMARY KEY REFERENCES accounts,
      last_posting bigint NOT NULL
    );

    ALTER TABLE invoices ADD replacement_id uuid, ADD original_id uuid, ADD replaces jsonb;
    CREATE INDEX invoices_by_number ON invoices (lower(number));

    ALTER TABLE dues ADD settled_as text NOT NULL DEFAULT 'paid';
    ALTER TABLE dues ALTER settled_as DROP DEFAULT;
    UPDATE dues SET settled_as = 'cancelled' FROM invoices i
    WHERE i.id = dues.invoice_id AND i.total > 0
      AND i.total = (SELECT sum(total) FROM invoices note WHERE note.invoice_id = i.id);

    CREATE TABLE write_offs (
      advertiser_id uuid NOT NULL REFERENCES accounts,
      id uuid NOT NULL,
      invoice_id uuid NOT NULL,
      kind text NOT NULL,
      reference text NOT NULL,
      reason text NOT NULL,
      amount numeric NOT NULL,
      date date NOT NULL,
      posting_number bigint NOT NULL,
      created_at timestamptz NOT NULL,
      PRIMARY KEY (advertiser_id, id)
    );
    CREATE UNIQUE INDEX write_offs_reference ON write_offs (advertiser_id, reference);
    CREATE TABLE write_backs (
      advertiser_id uuid NOT NULL REFERENCES accounts,
      posting_number bigint NOT NULL,
      write_off_id uuid NOT NULL,
      cause text NOT NULL,
      cause_id uuid,
      reason text,
      amount numeric NOT NULL,
      date date NOT NULL,
      PRIMARY KEY (advertiser_id, posting_number)
    );
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON write_offs
      EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON write_backs
      EXECUTE FUNCTION refuse_change();
  `;
}
