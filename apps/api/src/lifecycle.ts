import { UnavailableError } from '@adtill/kernel';
import {
  Database,
  Jobs,
  Migrator,
  Queue,
  SetClockJob,
  UsageError,
  withTlsAdvice,
} from '@adtill/platform';
import { Injectable, type OnApplicationShutdown, type OnModuleDestroy } from '@nestjs/common';
import type { Config } from './config';

interface RunningDatabase {
  readonly url: string;
  release(): Promise<void>;
}

/** The database for when there is no DATABASE_URL. The `adtill` command brings one. */
export class PrivateDatabase {
  start: (dataDir: string) => Promise<RunningDatabase> = () =>
    Promise.reject(new Error('DATABASE_URL must be set'));
}

/**
 * Opens the database, and stops things in order. On `app.close()` Nest calls `onModuleDestroy`,
 * then closes the HTTP server, which waits for requests in flight, then `onApplicationShutdown`.
 */
@Injectable()
export class Lifecycle implements OnModuleDestroy, OnApplicationShutdown {
  isStopping = false;
  private awaitsMigration = false;
  private privatePostgres: RunningDatabase | undefined;

  constructor(
    private readonly database: Database,
    private readonly migrator: Migrator,
    private readonly clock: SetClockJob,
    private readonly jobs: Jobs,
    private readonly queue: Queue,
    private readonly privateDatabase: PrivateDatabase,
  ) {}

  /** Gives the migrations that it applied. The private database is always brought up to date. */
  async openDatabase(config: Config, { migrate }: { migrate: boolean }): Promise<string[]> {
    if (config.tenants.length > 0 && config.tenant === null) {
      const names = config.tenants.map(({ name }) => name).join(', ');
      throw new UsageError(`Say which tenant with --tenant: one of ${names}`);
    }
    await this.database.open(await this.locateDatabase(config)).catch((cause: unknown) => {
      if (config.databaseUrl === null) throw cause;
      const reason = withTlsAdvice(reasonOf(cause), cause);
      throw new Error(`The database at DATABASE_URL cannot be used: ${reason}`, { cause });
    });
    await this.clock.start();
    if (migrate || config.databaseUrl === null) return this.migrator.migrate();
    await this.migrator.refuseUnknown();
    this.awaitsMigration = (await this.migrator.pending()).length > 0;
    return [];
  }

  /** Asks the database only until it has once been up to date. */
  async assertMigrated(): Promise<void> {
    this.awaitsMigration &&= (await this.migrator.pending()).length > 0;
    if (this.awaitsMigration)
      throw new UnavailableError(
        'database_unavailable',
        'The database is not up to date; run adtill migrate',
      );
  }

  /** Gives its URL. Starts the private database if need be, and keeps it until this app closes. */
  async locateDatabase({ databaseUrl, dataDir }: Config): Promise<string> {
    if (databaseUrl !== null) return databaseUrl;
    this.privatePostgres ??= await this.privateDatabase.start(dataDir);
    return this.privatePostgres.url;
  }

  onModuleDestroy(): void {
    this.beginStop();
  }

  beginStop(): void {
    this.isStopping = true;
    // Other instances can take the messages while this one finishes its requests.
    void this.queue.stop();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.queue.stop();
    await this.jobs.stop();
    await this.database.close();
    await this.privatePostgres?.release();
  }
}

/** A host with several addresses fails with one error for each, and no message of its own. */
function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(reasonOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}
