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
    CREATE INDEX invoices_in_settling_order ON invoices (advertiser_id, counter, serial, issued_on, id) WHERE kind = 'invoice';
    CREATE INDEX invoices_by_issue ON invoices (issued_on);
    CREATE INDEX invoices_by_month ON invoices (month, id);
    CREATE INDEX credit_notes ON invoices (id) WHERE kind = 'credit_note';
    CREATE INDEX dues_unpaid ON dues (invoice_id) WHERE amount_due > 0;
    CREATE INDEX dues_given_up ON dues (settled_as, invoice_id) WHERE settled_as <> 'paid';
  `;
}
