import type { Id } from './id';

export abstract class Clock {
  abstract now(): Date;
}

/** The `Clock` for times that another system compares with its own, which no test or demo replaces. */
export abstract class RealClock {
  abstract now(): Date;
}

/** A provider that reads the `Clock` as it is created would get the time from before it was set. */
export abstract class Startup {
  abstract readonly startedAt: Date;
}

export abstract class IdGenerator {
  /** Ids sort in the order they were made. */
  abstract next(): Id;
}

export interface TransactionOptions {
  /**
   * The advertiser whose lock the work will need. Transactions with the same key wait in memory
   * before they take a connection, so only one of them waits for that lock.
   */
  readonly queueKey?: string;
  /** For a `queueKey` that is no advertiser: what a caller is told when too many wait for it. */
  readonly busyMessage?: string;
  /**
   * The work can be repeated, so it may give up its connection while it waits for a lock, and start
   * again when its turn comes.
   */
  readonly takesTurns?: boolean;
  /** Every statement sees the same moment, and none may write. */
  readonly snapshot?: boolean;
  /** Do the work and return its result, but keep nothing. */
  readonly dryRun?: boolean;
}

export abstract class Transactor {
  /** Starts a transaction, or joins the ambient one. */
  abstract run<T>(work: () => Promise<T>, options?: TransactionOptions): Promise<T>;

  /** Like `run`, but inside a transaction it makes a savepoint: a failure undoes only `work`. */
  abstract nested<T>(work: () => Promise<T>, options?: TransactionOptions): Promise<T>;

  /** Runs `work` outside the ambient transaction and request, so it outlives whoever started it. */
  abstract detached<T>(work: () => T): T;
}

export interface RetryOptions {
  /** Counting the first. */
  readonly maxAttempts?: number;
  /**
   * The work recognises its own earlier result, so it may also be repeated when the answer to its
   * COMMIT was lost.
   */
  readonly idempotent?: boolean;
}

export abstract class Retryer {
  /**
   * Repeats a whole transaction, or one lone call, after a passing failure. Inside an open
   * transaction it runs `work` once, and leaves repeating to whoever opened that.
   */
  abstract run<T>(work: () => Promise<T>, options?: RetryOptions): Promise<T>;
}
