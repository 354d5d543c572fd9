import { ForwardMigration } from '../forward-migration';
import { VACUUM_EARLY } from './vacuum-early';

export class ExtendFunds1798761600005 extends ForwardMigration {
  protected readonly statements = `
    DROP INDEX movements_reference;
    ALTER TABLE movements
      ADD replaces uuid,
      ADD reference_use integer NOT NULL DEFAULT 1,
      ADD channel text,
      ADD payment_id uuid,
      DISABLE TRIGGER append_only;
    UPDATE movements SET channel = 'bank' WHERE kind IN ('payment', 'void', 'refund');
    ALTER TABLE movements ENABLE TRIGGER append_only, ${VACUUM_EARLY};
    CREATE UNIQUE INDEX movements_reference ON movements (advertiser_id, kind, reference, reference_use);
    CREATE UNIQUE INDEX movements_replaced_once ON movements (advertiser_id, replaces) WHERE replaces IS NOT NULL;
    CREATE INDEX movements_by_date ON movements (date, kind);
    CREATE INDEX movements_of_invoice ON movements (invoice_id) WHERE invoice_id IS NOT NULL;
    CREATE INDEX movements_of_payment ON movements (advertiser_id, payment_id) WHERE payment_id IS NOT NULL;
    CREATE INDEX movements_to_settle ON movements (advertiser_id, posting_number,
      id, invoice_id, payment_id, date, reference_use, kind, reference, amount);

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
