import type { MigrationStep } from '@adtill/platform';
import { ForwardMigration } from '../forward-migration';
import { statementStep } from '../steps';

const FILTERS = ['advertiser_id', 'subject_id', 'subject_type', 'actor', 'action'];

export class IndexPeriods1798761600254 extends ForwardMigration {
  override readonly steps: readonly MigrationStep[] = FILTERS.map((column) =>
    statementStep(
      `indexing the audit trail by ${column}`,
      `CREATE INDEX IF NOT EXISTS entries_${column}_time ON entries (${column}, occurred_at, id)`,
    ),
  );

  protected readonly statements = '';
}
