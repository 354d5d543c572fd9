import type { Client } from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import {
  connectFailure,
  endsConnection,
  lostConnection,
  onlyRead,
  statementFailure,
} from './failures';

/** One connection out of the pool. Every statement passes here, and so every failure is named. */
export class Connection {
  private broken = false;

  private constructor(
    readonly runner: QueryRunner,
    readonly client: Client,
  ) {}

  static async take(dataSource: DataSource): Promise<Connection> {
    const runner = dataSource.createQueryRunner();
    try {
      return new Connection(runner, (await runner.connect()) as Client);
    } catch (error) {
      throw connectFailure(error);
    }
  }

  /** `commits` says that the work may make a change lasting: a COMMIT, or a lone statement. */
  async send<T>(
    work: (connection: Connection) => Promise<T>,
    { commits = false, text }: { commits?: boolean; text?: string } = {},
  ): Promise<T> {
    if (this.isLost()) throw lostConnection(undefined, false);
    try {
      return await work(this);
    } catch (error) {
      this.broken ||= endsConnection(error);
      if (!this.isLost()) throw statementFailure(error);
      throw lostConnection(error, commits && !onlyRead(error, text));
    }
  }

  async release(): Promise<void> {
    // A connection that is broken, or still inside a transaction, must never serve anyone else.
    if (this.broken || this.runner.isTransactionActive) void this.client.end();
    await this.runner.release();
  }

  private isLost(): boolean {
    // TypeORM releases a runner as soon as its socket fails.
    return this.broken || this.runner.isReleased;
  }
}
