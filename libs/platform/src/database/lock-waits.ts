import { isLockTimeout } from './failures';
import { KeyedMutex } from './keyed-mutex';
import { LockLimit } from './lock-limit';
import type { DatabaseSettings } from './settings';

const SHARE_OF_POOL = 0.2;
/** Longer than a batch of charges usually holds an account. */
const LONGEST_TRY_MS = 250;
const SHORTEST_TRY_MS = 5;
/** Turns get shorter as more wait, so that each comes round about this often. */
const ROUND_MS = 1_000;
const TURN = { key: '', busyMessage: 'Too many changes are waiting for others to finish' };

/**
 * Keeps transactions that wait for locks from taking all connections. Nobody knows beforehand which
 * will wait, so a few at a time may wait in full and the rest only briefly. One that gives up is
 * rolled back and waits in memory, from where they try again in turn, on one connection.
 */
export class LockWaits {
  private readonly turns: KeyedMutex;
  private freePlaces: number;
  private firstTries = 0;
  private takingTurns = 0;

  constructor(private readonly settings: DatabaseSettings) {
    this.freePlaces = Math.floor(settings.poolSize * SHARE_OF_POOL);
    this.turns = new KeyedMutex({ maxWaiting: settings.poolQueueLength, maxWaitMs: 10_000 });
  }

  async run<T>(transaction: () => Promise<T>): Promise<T> {
    if (this.freePlaces > 0) {
      this.freePlaces--;
      return transaction().finally(() => this.freePlaces++);
    }
    const deadlineMs = performance.now() + (this.settings.lockTimeoutMs || Infinity);
    for (let isFirst = true; ; isFirst = false) {
      try {
        return await (isFirst ? this.tryFirst(transaction) : this.tryInTurn(transaction));
      } catch (error) {
        if (!isLockTimeout(error) || performance.now() >= deadlineMs) throw error;
      }
    }
  }

  /** Each try under way halves the next one's wait, so a flood of them holds few connections. */
  private tryFirst<T>(transaction: () => Promise<T>): Promise<T> {
    const limit = limitOf(LONGEST_TRY_MS / 2 ** this.firstTries++);
    return limit.run(transaction).finally(() => this.firstTries--);
  }

  private tryInTurn<T>(transaction: () => Promise<T>): Promise<T> {
    this.takingTurns++;
    return this.turns
      .take(TURN, () => limitOf(ROUND_MS / this.takingTurns).run(transaction))
      .finally(() => this.takingTurns--);
  }
}

function limitOf(ms: number): LockLimit {
  return new LockLimit(Math.round(Math.min(Math.max(ms, SHORTEST_TRY_MS), LONGEST_TRY_MS)));
}
