import type { Client } from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import { cancelUntil, isPlainRead } from './cancellation';
import {
  connectFailure,
  endsConnection,
  lostConnection,
  onlyRead,
  statementFailure,
} from './failures';
import { AbandonedError } from './reading';

/** One connection out of the pool. Every statement passes here, and so every failure is named. */
export class Connection {
  private broken = false;
  private cancelling: Promise<void> | undefined;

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
      if (error instanceof AbandonedError) throw error;
      this.broken ||= endsConnection(error);
      if (!this.isLost()) throw statementFailure(error);
      throw lostConnection(error, commits && !onlyRead(error, text));
    }
  }

  /** Stops a statement that changes nothing as soon as `hangUp` aborts, and throws its reason. */
  async cancellable<T>(hangUp: AbortSignal | undefined, read: () => Promise<T>): Promise<T> {
    if (!hangUp) return read();
    hangUp.throwIfAborted();
    const ended = new AbortController();
    const cancel = (): void => void (this.cancelling = cancelUntil(this.client, ended.signal));
    hangUp.addEventListener('abort', cancel);
    try {
      return await read();
    } catch (error) {
      this.broken ||= endsConnection(error);
      throw error;
    } finally {
      hangUp.removeEventListener('abort', cancel);
      if (hangUp.aborted) ended.abort();
      await this.cancelling;
      hangUp.throwIfAborted();
    }
  }

  /** TypeORM shows a statement only to its runner, which lives no longer than this object. */
  async withCancellableReads<T>(hangUp: AbortSignal, work: () => Promise<T>): Promise<T> {
    const query = this.runner.query.bind(this.runner) as (...args: unknown[]) => Promise<never>;
    this.runner.query = (text: string, ...rest: unknown[]): Promise<never> =>
      this.cancellable(isPlainRead(text) ? hangUp : undefined, () => query(text, ...rest));
    try {
      return await work();
    } finally {
      this.runner.query = query;
    }
  }

  async release(): Promise<void> {
    // A connection that is broken, or still inside a transaction, must never serve anyone else.
    // Nor must a cancelled one: the request may yet arrive, and would stop their statement.
    if (this.broken || this.cancelling || this.runner.isTransactionActive) void this.client.end();
    await this.runner.release();
  }

  private isLost(): boolean {
    // TypeORM releases a runner as soon as its socket fails.
    return this.broken || this.runner.isReleased;
  }
}
