import { isLockTimeout } from './failures';
import { KeyedMutex } from './keyed-mutex';
import { FullWaitNeeded, LockLimit } from './lock-limit';
import type { DatabaseSettings } from './settings';

const SHARE_OF_POOL = 0.2;
/** Longer than a batch of charges usually holds an account. */
const LONGEST_TRY_MS = 250;
const SHORTEST_TRY_MS = 5;
/** Turns get shorter as more wait, so that each comes round about this often. */
const ROUND_MS = 1_000;
const WAITING = { key: '', busyMessage: 'Too many changes are waiting for others to finish' };

/**
 * Keeps transactions that wait for locks from taking all connections. Nobody knows beforehand which
 * will wait, so a few at a time may wait in full and the rest only briefly. One that gives up is
 * rolled back and waits in memory, from where they try again in turn, on one connection.
 */
export class LockWaits {
  private readonly places: number;
  private readonly fullWaits: KeyedMutex;
  private readonly turns: KeyedMutex;
  private waitingInFull = 0;
  private firstTries = 0;
  private takingTurns = 0;

  constructor(private readonly settings: DatabaseSettings) {
    const limits = { maxWaiting: settings.poolQueueLength, maxWaitMs: 10_000 };
    this.places = Math.floor(settings.poolSize * SHARE_OF_POOL);
    this.fullWaits = new KeyedMutex({ ...limits, maxRunning: Math.max(this.places, 1) });
    this.turns = new KeyedMutex(limits);
  }

  async run<T>(transaction: () => Promise<T>): Promise<T> {
    if (this.waitingInFull < this.places) return this.waitInFull(transaction);
    const deadlineMs = performance.now() + (this.settings.lockTimeoutMs || Infinity);
    for (let isFirst = true; ; isFirst = false) {
      try {
        return await (isFirst ? this.tryFirst(transaction) : this.tryInTurn(transaction));
      } catch (error) {
        if (error instanceof FullWaitNeeded) return this.waitInFull(transaction);
        if (!isLockTimeout(error) || performance.now() >= deadlineMs) throw error;
      }
    }
  }

  private waitInFull<T>(transaction: () => Promise<T>): Promise<T> {
    this.waitingInFull++;
    return this.fullWaits.take(WAITING, transaction).finally(() => this.waitingInFull--);
  }

  /** Each try under way halves the next one's wait, so a flood of them holds few connections. */
  private tryFirst<T>(transaction: () => Promise<T>): Promise<T> {
    const limit = limitOf(LONGEST_TRY_MS / 2 ** this.firstTries++);
    return limit.run(transaction).finally(() => this.firstTries--);
  }

  private tryInTurn<T>(transaction: () => Promise<T>): Promise<T> {
    this.takingTurns++;
    return this.turns
      .take(WAITING, () => limitOf(ROUND_MS / this.takingTurns).run(transaction))
      .finally(() => this.takingTurns--);
  }
}

function limitOf(ms: number): LockLimit {
  return new LockLimit(Math.round(Math.min(Math.max(ms, SHORTEST_TRY_MS), LONGEST_TRY_MS)));
}
