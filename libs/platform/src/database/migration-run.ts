import { required } from '@adtill/kernel';
import { escapeIdentifier, type Client } from 'pg';
import { MigrationExecutor, type QueryRunner } from 'typeorm';
import { ALLOW_SCHEMA_CHANGES } from '../citus/distributor';
import { migrationLockOf } from './migration-check';
import type { Migration, MigrationStep } from './migration-step';

const WAITING = 'waiting for running transactions, or for another migration';

/** Otherwise PostgreSQL goes on with an interrupted statement, and keeps its locks. On Windows it cannot tell. */
const NOTICE_HANG_UP = `
  DO $$ BEGIN SET LOCAL client_connection_check_interval = '1s';
  EXCEPTION WHEN invalid_parameter_value THEN END $$`;

/** Applies one schema's pending migrations, in as many transactions as their steps need. */
export class MigrationRun {
  /** What it is doing, for the operator. */
  progress = WAITING;
  private readonly applied: string[] = [];
  private readonly shares = new Map<MigrationStep, number>();
  private client: Client | undefined;
  private isInterrupted = false;

  constructor(
    private readonly runner: QueryRunner,
    private readonly schema: string,
  ) {}

  /** Gives the names of those that it applied. */
  async applyAll(): Promise<string[]> {
    this.client = (await this.runner.connect()) as Client;
    try {
      while (!this.isInterrupted) {
        if (await this.runner.manager.transaction('READ COMMITTED', () => this.advance()))
          return this.applied;
      }
    } catch (error) {
      if (!this.isInterrupted) throw error;
    }
    throw new Error('The migration was interrupted. The next one will go on from here');
  }

  /** Hangs up, so that only the transaction under way is undone. */
  interrupt(): void {
    this.isInterrupted = true;
    void this.client?.end();
  }

  /** Applies migrations up to the first unfinished step, and does a little of that. True once none is left. */
  private async advance(): Promise<boolean> {
    const { runner } = this;
    await this.lockSchema();
    const executor = new MigrationExecutor(runner.dataSource, runner);
    for (const pending of await executor.getPendingMigrations()) {
      const { steps = [] }: Migration = required(pending.instance, 'a migration');
      const step = steps.find((each) => this.shares.get(each) !== 1);
      if (step) {
        const share = this.shares.get(step);
        const done = share === undefined ? '' : `, ${Math.floor(share * 100)}%`;
        this.progress = `${step.what}${done} (step ${steps.indexOf(step) + 1} of ${steps.length} in ${pending.name})`;
        this.shares.set(step, await step.advance(runner));
        return false;
      }
      this.progress = `applying ${pending.name}`;
      this.applied.push((await executor.executeMigration(pending)).name);
    }
    return true;
  }

  private async lockSchema(): Promise<void> {
    const { runner, schema } = this;
    // Behind a pooler in transaction mode, the session has the role's timeouts, which are too
    // short.
    await runner.query('SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0');
    await runner.query(NOTICE_HANG_UP);
    await runner.query(ALLOW_SCHEMA_CHANGES);
    this.progress = WAITING;
    // TypeORM takes no lock, and several instances may start at once.
    await runner.query(`SELECT pg_advisory_xact_lock(${migrationLockOf(schema)})`);
    await runner.query(`CREATE SCHEMA IF NOT EXISTS ${escapeIdentifier(schema)}`);
    await runner.query(`SET LOCAL search_path = ${escapeIdentifier(schema)}`);
  }
}
