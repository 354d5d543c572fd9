import type { Client, QueryConfig, QueryResult, QueryResultRow } from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import { AbandonedError } from './cancellable-read';
import { cancelUntil } from './cancellation';
import { connectFailure, endsConnection, lostConnection, statementFailure } from './failures';
import type { PoolMonitor } from './pool-monitor';
import { readOnlyClients } from './writable';

/** One connection out of the pool. Every statement passes here, and so every failure is named. */
export class Connection {
  isInTransaction = false;
  private broken = false;
  private cancelling: Promise<void> | undefined;

  private constructor(
    readonly runner: QueryRunner,
    readonly client: Client,
    private readonly monitor: PoolMonitor,
  ) {}

  static async take(dataSource: DataSource, monitor: PoolMonitor): Promise<Connection> {
    const runner = dataSource.createQueryRunner();
    monitor.waiting++;
    try {
      const client = (await runner.connect()) as Client;
      monitor.inUse++;
      return new Connection(runner, client, monitor);
    } catch (error) {
      throw connectFailure(error);
    } finally {
      monitor.waiting--;
    }
  }

  /** Runs `statements` in the same round trip, which TypeORM cannot. Gives the last one's rows. */
  async begin<Row extends QueryResultRow>(statements: string): Promise<Row[]> {
    this.isInTransaction = true;
    const results: QueryResult<Row> | QueryResult<Row>[] = await this.send(() =>
      this.query<Row>({ text: `START TRANSACTION; ${statements}` }),
    );
    return [results].flat().at(-1)?.rows ?? [];
  }

  async commit(): Promise<void> {
    await this.send(() => this.query({ text: 'COMMIT' }), { commits: true });
    this.isInTransaction = false;
  }

  /** Never fails: if it cannot be done, `release` closes the connection, which also rolls back. */
  async rollBack(): Promise<void> {
    if (!this.isInTransaction) return;
    await this.send(() => this.query({ text: 'ROLLBACK' })).then(
      () => (this.isInTransaction = false),
      () => undefined,
    );
  }

  async send<T>(
    work: (connection: Connection) => Promise<T>,
    { commits } = { commits: false },
  ): Promise<T> {
    if (this.isLost()) throw lostConnection(undefined, false);
    try {
      return await work(this);
    } catch (error) {
      if (error instanceof AbandonedError) throw error;
      this.broken ||= endsConnection(error);
      throw this.isLost() ? lostConnection(error, commits) : statementFailure(error);
    }
  }

  /** Call it inside `send`, which names its failure. */
  query<Row extends QueryResultRow>(config: QueryConfig): Promise<QueryResult<Row>> {
    return this.monitor.trace(config.text, () => this.client.query<Row>(config));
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

  async release(): Promise<void> {
    // A connection that is broken, or still inside a transaction, must never serve anyone else.
    // Nor must a cancelled one: the request may yet arrive, and would stop their statement.
    const isUnfit = this.broken || this.cancelling || this.isInTransaction;
    if (isUnfit || readOnlyClients.has(this.client)) void this.client.end();
    await this.runner.release().finally(() => this.monitor.inUse--);
  }

  private isLost(): boolean {
    // TypeORM releases a runner as soon as its socket fails.
    return this.broken || this.runner.isReleased;
  }
}
