import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Distributor } from '../citus/distributor';
import { Logger } from '../logger';
import { connectionOptions } from './data-source';
import { Database } from './database';
import { outdatedBuild } from './migration-check';
import { MigrationRun } from './migration-run';
import { DatabaseSettings } from './settings';
import { identifier, sql } from './sql';
import type { ContextStorage } from './table';

const PROGRESS_EVERY_MS = 5_000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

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
    await this.refuseOtherEncodings();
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
    const run = new MigrationRun(dataSource.createQueryRunner(), schema);
    // By a timer, because a single statement can take minutes.
    const timer = setInterval(
      () => this.logger.info({ context }, `Migrating: ${run.progress}. It is safe to interrupt`),
      PROGRESS_EVERY_MS,
    );
    // Signals are handled here, because any command may migrate, and `serve` would heed them only
    // afterwards.
    const interrupt = (): void => run.interrupt();
    for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
    try {
      return await run.applyAll();
    } finally {
      clearInterval(timer);
      for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
      await dataSource.destroy();
    }
  }

  /** Packed text gets in unchecked, so one id that the encoding lacks would fail every query that reads it. */
  private async refuseOtherEncodings(): Promise<void> {
    const [other] = await this.database.query<{ encoding: string }>(sql`
      SELECT encoding FROM getdatabaseencoding() AS encoding WHERE encoding NOT IN ('UTF8', 'SQL_ASCII')`);
    if (other)
      throw new Error(
        `The database’s encoding is ${other.encoding}. Create one with ENCODING 'UTF8', and copy any data there with pg_dump`,
      );
  }
}
