import { ForwardMigration } from '../forward-migration';

export class AddOpeningItems1798761600090 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE postings
      ADD opening numeric NOT NULL DEFAULT 0;
    ALTER TABLE postings ALTER opening DROP DEFAULT;

    ALTER TABLE invoices ADD opening boolean NOT NULL DEFAULT false;
    ALTER TABLE invoices ALTER opening DROP DEFAULT;
    DROP INDEX invoices_counter, invoices_serial, invoices_number;
    CREATE UNIQUE INDEX invoices_counter ON invoices (kind, counter) WHERE NOT opening;
    CREATE UNIQUE INDEX invoices_serial ON invoices (kind, series, serial) WHERE NOT opening;
    CREATE UNIQUE INDEX invoices_number ON invoices (number, kind) WHERE NOT opening;

    ALTER TABLE buyers ADD imported_details jsonb;

    ALTER TABLE seller ADD books_start_on date;
    ALTER TABLE books ADD starts_on date;
    ALTER TABLE accounts ADD books_start_on date;
  `;
}
