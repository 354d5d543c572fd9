export const POOL_MODES = ['session', 'transaction'] as const;
export type PoolMode = (typeof POOL_MODES)[number];

export class DatabaseSettings {
  readonly poolSize: number = 10;
  /** How a pooler such as PgBouncer shares its connections. Null means that there is none. */
  readonly poolMode: PoolMode | null = null;
  /** Work that may wait for a free connection. Any more is refused at once. */
  readonly poolQueueLength: number = 1_000;
  /** To connect, or to wait for a free connection. */
  readonly connectTimeoutMs: number = 5_000;
  readonly lockTimeoutMs: number = 3_000;
  readonly statementTimeoutMs: number = 30_000;
  /** Frees the locks of a process that has stalled, or that the network has cut off. */
  readonly idleTransactionTimeoutMs: number = 30_000;
  /** Stands before the name of each schema, as in `acme_billing`. */
  readonly tenant: string | null = null;
  readonly retry = { maxAttempts: 5, firstDelayMs: 50, maxDelayMs: 1_000 };
  /** Attempts that each wait for a timeout would otherwise add up to minutes. */
  readonly retryWithinMs: number = 10_000;
  readonly reports = {
    /** To wait for one of the connections that reports may use. */
    waitTimeoutMs: 10_000,
    /** For a client to take one batch. Less than `idleTransactionTimeoutMs`. */
    stallTimeoutMs: 20_000,
    /** All the waits for one client together. */
    clientTimeoutMs: 300_000,
  };
  readonly replicaUrl: string | null = null;
  readonly replica = {
    /** A standby that may be further behind is not read. */
    maxLagMs: 60_000,
    /** To connect, or to show that a connection still works. */
    answerTimeoutMs: 2_000,
    /** After a failure, reports go straight to the primary for this long. */
    restMs: 5_000,
  };

  constructor(overrides: Partial<DatabaseSettings> = {}) {
    Object.assign(this, overrides);
  }
}
