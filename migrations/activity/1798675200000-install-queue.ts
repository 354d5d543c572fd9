import PgBoss from 'pg-boss';
import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';

export class InstallQueue1798675200000 extends ForwardMigration {
  protected statements = '';

  override async up(runner: QueryRunner): Promise<void> {
    const [{ schema }] = (await runner.query('SELECT current_schema() AS schema')) as [
      { schema: string },
    ];
    // Its own COMMIT would end the migrator's transaction, and the lock that goes with it.
    this.statements = PgBoss.getConstructionPlans(schema).replace(/^\s*BEGIN;|COMMIT;\s*$/g, '');
    await super.up(runner);
  }
}
