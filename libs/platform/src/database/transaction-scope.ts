import { Mutex } from 'async-mutex';
import type { Connection } from './connection';

/** What the savepoints of one transaction share. */
interface Transaction {
  readonly isDryRun: boolean;
  /** Another service has committed its half, which no rollback here undoes. */
  hasWrittenElsewhere: boolean;
}

/** A transaction, or one savepoint inside it. */
export class TransactionScope {
  // One connection has one stack of savepoints, so statements and savepoints run one at a time.
  private readonly mutex = new Mutex();
  private ended = false;
  private failure: { cause: unknown } | undefined;

  constructor(
    readonly connection: Connection,
    readonly isSnapshot: boolean,
    readonly transaction: Transaction,
  ) {}

  send<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.exclusively(() => this.guard(() => this.connection.send(work)));
  }

  exclusively<T>(work: () => Promise<T>): Promise<T> {
    return this.mutex.runExclusive(() => {
      if (this.ended) {
        throw new Error(
          'This work outlived its transaction; await it, or start it with Transactor.detached',
        );
      }
      return work();
    });
  }

  /** If `work` fails, this scope can no longer commit, even if somebody swallows the error. */
  async guard<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (cause) {
      this.failure ??= { cause };
      throw cause;
    }
  }

  /** Waits for the statement under way, and refuses any later one. */
  async end(): Promise<void> {
    await this.mutex.runExclusive(() => (this.ended = true));
  }

  /** PostgreSQL answers the COMMIT of a failed transaction without an error, and saves nothing. */
  assertIntact(): void {
    if (this.failure)
      throw new Error('An error inside the transaction was swallowed', this.failure);
  }
}
