import { required } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { escapeIdentifier } from 'pg';
import { DataSource, MigrationExecutor, type QueryRunner } from 'typeorm';
import { ALLOW_SCHEMA_CHANGES, Distributor } from '../citus/distributor';
import { Logger } from '../logger';
import { connectionOptions } from './data-source';
import { Database } from './database';
import { migrationLockOf, outdatedBuild } from './migration-check';
import type { Migration, MigrationStep } from './migration-step';
import { DatabaseSettings } from './settings';
import { identifier, sql } from './sql';
import type { ContextStorage } from './table';

const PROGRESS_EVERY_MS = 2_000;

/** Each context has its own history, in the table `migrations` of its own schema. */
@Injectable()
export class Migrator {
  constructor(
    private readonly database: Database,
    private readonly settings: DatabaseSettings,
    private readonly distributor: Distributor,
    private readonly logger: Logger,
  ) {}

  /** Returns the names of the migrations that this call applied. */
  async migrate(): Promise<string[]> {
    await this.refuseUnknown();
    const applied: string[] = [];
    const rank = ({ order }: ContextStorage): number => (order.migratesFirst ? 0 : 1);
    for (const storage of this.database.storages.toSorted((a, b) => rank(a) - rank(b))) {
      if ((await this.pendingOf(storage)).length > 0) applied.push(...(await this.apply(storage)));
    }
    await this.distributor.distributeNewTables();
    return applied;
  }

  async pending(): Promise<string[]> {
    const pending: string[] = [];
    for (const storage of this.database.storages) pending.push(...(await this.pendingOf(storage)));
    return pending;
  }

  /** The applied migrations that this build does not have, because a newer one brought them. */
  async unknown(): Promise<string[]> {
    const unknown: string[] = [];
    for (const { schema, names } of this.database.knownMigrations)
      unknown.push(...(await this.appliedTo(schema)).filter((name) => !names.includes(name)));
    return unknown;
  }

  async refuseUnknown(): Promise<void> {
    const unknown = await this.unknown();
    if (unknown.length > 0) throw outdatedBuild(unknown);
  }

  private async pendingOf({ context, migrations }: ContextStorage): Promise<string[]> {
    const applied = await this.appliedTo(this.database.schemaOf(context));
    return migrations.map(({ name }) => name).filter((name) => !applied.includes(name));
  }

  private async appliedTo(schema: string): Promise<string[]> {
    const history = await this.database.query(
      sql`SELECT FROM pg_tables WHERE schemaname = ${schema} AND tablename = 'migrations'`,
    );
    if (history.length === 0) return [];
    const rows = await this.database.query<{ name: string }>(
      sql`SELECT name FROM ${identifier(schema)}.migrations`,
    );
    return rows.map(({ name }) => name);
  }

  private async apply({ context, migrations }: ContextStorage): Promise<string[]> {
    const schema = this.database.schemaOf(context);
    // A connection of its own, because a migration may run far past the pool's timeouts.
    const dataSource = await new DataSource({
      ...connectionOptions(this.database.url, this.settings),
      schema,
      migrations: [...migrations],
      poolSize: 1,
    }).initialize();
    const applied: string[] = [];
    const finished = new Set<MigrationStep>();
    let loggedAtMs = performance.now();
    try {
      for (;;) {
        const { names, progress } = await dataSource.transaction('READ COMMITTED', (manager) =>
          advance(required(manager.queryRunner, 'a transaction'), schema, finished),
        );
        applied.push(...names);
        if (progress === null) return applied;
        if (performance.now() - loggedAtMs < PROGRESS_EVERY_MS) continue;
        loggedAtMs = performance.now();
        this.logger.info({ context }, `Migrating: ${progress}. It is safe to interrupt`);
      }
    } finally {
      await dataSource.destroy();
    }
  }
}

/** Applies the pending migrations up to the first unfinished step, and does a little of that. */
async function advance(
  runner: QueryRunner,
  schema: string,
  finished: Set<MigrationStep>,
): Promise<{ names: string[]; progress: string | null }> {
  // Behind a pooler in transaction mode, those timeouts are the role's.
  await runner.query('SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0');
  await runner.query(ALLOW_SCHEMA_CHANGES);
  // TypeORM takes no lock, and several instances may start at once.
  await runner.query(`SELECT pg_advisory_xact_lock(${migrationLockOf(schema)})`);
  await runner.query(`CREATE SCHEMA IF NOT EXISTS ${escapeIdentifier(schema)}`);
  await runner.query(`SET LOCAL search_path = ${escapeIdentifier(schema)}`);
  const executor = new MigrationExecutor(runner.dataSource, runner);
  const names: string[] = [];
  for (const pending of await executor.getPendingMigrations()) {
    const { steps = [] }: Migration = required(pending.instance, 'a migration');
    const step = steps.find((each) => !finished.has(each));
    if (step) {
      const share = await step.advance(runner);
      if (share === 1) finished.add(step);
      return { names, progress: `${step.what}, ${Math.floor(share * 100)}%` };
    }
    names.push((await executor.executeMigration(pending)).name);
  }
  return { names, progress: null };
}
