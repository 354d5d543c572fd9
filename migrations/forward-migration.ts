import type { Migration, MigrationStep } from '@adtill/platform';
import type { QueryRunner } from 'typeorm';
import { splitStatements } from './split-statements';

/** A migration is plain SQL, run with its context's schema as the search path. */
export abstract class ForwardMigration implements Migration {
  /** Work on a large table, which commits as it goes. `statements` run after the last step. */
  readonly steps: readonly MigrationStep[] = [];
  protected abstract readonly statements: string;

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of splitStatements(this.statements)) await runner.query(statement);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Going back would drop records; restore a backup instead'));
  }
}
