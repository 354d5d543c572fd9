import type { MigrationStep } from '@adtill/platform';
import { ForwardMigration } from '../forward-migration';
import { statementStep } from '../steps';

const LARGE_INDEXES = {
  postings_by_day: `postings (counts_on, deferred_from) WHERE other_kind IS NOT NULL`,
  postings_of_advertiser_by_day: `postings (advertiser_id, counts_on) WHERE other_kind IS NOT NULL`,
  conversions_of_campaign: 'events (campaign_id, day, bucket_start) WHERE kind_code = 3',
  daily_totals_by_day: 'daily_totals (day, campaign_id)',
  item_totals_by_day: 'item_totals (day, campaign_id)',
};

/** An index spares the table only for vacuumed rows, and by default a fifth of all history can wait for that. */
const VACUUM_EARLY =
  'autovacuum_vacuum_insert_scale_factor = 0.01, autovacuum_vacuum_scale_factor = 0.01';

export class IndexReports1798761600232 extends ForwardMigration {
  override readonly steps: readonly MigrationStep[] = Object.entries(LARGE_INDEXES).map(
    ([name, on]) =>
      statementStep(`indexing ${name}`, `CREATE INDEX IF NOT EXISTS ${name} ON ${on}`),
  );

  protected readonly statements = `
    CREATE INDEX currency_totals_to_merge ON currency_totals (day) WHERE part <> '00000000-0000-0000-0000-000000000000';
    DROP INDEX payments_by_date;
    CREATE INDEX movements_by_date ON movements (date, kind);
    CREATE INDEX movements_of_invoice ON movements (invoice_id) WHERE invoice_id IS NOT NULL;
    CREATE INDEX movements_of_payment ON movements (advertiser_id, payment_id) WHERE payment_id IS NOT NULL;
    CREATE INDEX movements_to_settle ON movements (advertiser_id, posting_number,
      id, invoice_id, payment_id, date, reference_use, kind, reference, amount);
    CREATE INDEX invoices_in_settling_order ON invoices (advertiser_id, counter, serial, issued_on, id,
      original_id, due_on, opening, number, total, written_off) WHERE kind = 'invoice';
    CREATE INDEX credit_notes_to_settle ON invoices (advertiser_id, invoice_id, issued_on, total) WHERE kind = 'credit_note';
    CREATE INDEX invoices_by_issue ON invoices (issued_on);
    CREATE INDEX invoices_by_month ON invoices (month, id);
    CREATE INDEX credit_notes ON invoices (id) WHERE kind = 'credit_note';

    ALTER TABLE dues ADD advertiser_id uuid;
    UPDATE dues SET advertiser_id = i.advertiser_id FROM invoices i WHERE i.id = dues.invoice_id;
    ALTER TABLE dues ALTER advertiser_id SET NOT NULL;
    CREATE INDEX dues_of_advertiser ON dues (advertiser_id, amount_due, invoice_id, settled_as);
    CREATE INDEX dues_unpaid ON dues (invoice_id) WHERE amount_due > 0;
    CREATE INDEX dues_given_up ON dues (settled_as, invoice_id) WHERE settled_as <> 'paid';

    ALTER TABLE invoices SET (${VACUUM_EARLY});
    ALTER TABLE movements SET (${VACUUM_EARLY});
    ALTER TABLE dues SET (${VACUUM_EARLY});
  `;
}
