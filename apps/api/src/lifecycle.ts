import { Database, Jobs, Migrator, Queue, usePrivatePostgres } from '@adtill/platform';
import { Injectable, type OnApplicationShutdown, type OnModuleDestroy } from '@nestjs/common';
import type { Config } from './config';

/**
 * Opens the database, and stops things in order. On `app.close()` Nest calls `onModuleDestroy`,
 * then closes the HTTP server, which waits for requests in flight, then `onApplicationShutdown`.
 */
@Injectable()
export class Lifecycle implements OnModuleDestroy, OnApplicationShutdown {
  isStopping = false;
  private privatePostgres: { release(): Promise<void> } | undefined;

  constructor(
    private readonly database: Database,
    private readonly migrator: Migrator,
    private readonly jobs: Jobs,
    private readonly queue: Queue,
  ) {}

  /** Gives the migrations that it applied. The private database is always brought up to date. */
  async openDatabase(config: Config, { migrate }: { migrate: boolean }): Promise<string[]> {
    if (config.databaseUrl === null) {
      const report = (line: string): void => void process.stderr.write(`${line}\n`);
      const postgres = await usePrivatePostgres(config.dataDir, { report });
      this.privatePostgres = postgres;
      await this.database.open(postgres.url);
    } else {
      await this.database.open(config.databaseUrl).catch((cause: unknown) => {
        throw new Error(`The database at DATABASE_URL cannot be used: ${reasonOf(cause)}`, {
          cause,
        });
      });
    }
    return migrate || config.databaseUrl === null ? this.migrator.migrate() : [];
  }

  onModuleDestroy(): void {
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
