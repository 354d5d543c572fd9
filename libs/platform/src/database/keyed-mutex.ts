import { entryOf, UnavailableError } from '@adtill/kernel';

/** Each holds for one key. */
export interface MutexLimits {
  /** Default: one. */
  readonly maxRunning?: number;
  readonly maxWaiting: number;
  readonly maxWaitMs: number;
}

export interface MutexRequest {
  readonly key: string;
  /** What the caller is told when too many wait, or it has waited too long. */
  readonly busyMessage: string;
  /** Ends the wait with the signal's reason, and frees the place. */
  readonly hangUp?: AbortSignal;
}

interface KeyQueue {
  running: number;
  /** Oldest first. Calling one starts its work. */
  readonly waiters: Set<() => void>;
}

/** Lets work with the same key run one at a time, or a few, in the order it came. */
export class KeyedMutex {
  private readonly queues = new Map<string, KeyQueue>();

  constructor(private readonly limits: MutexLimits) {}

  async take<T>(request: MutexRequest, work: () => Promise<T>): Promise<T> {
    const { key, busyMessage, hangUp } = request;
    hangUp?.throwIfAborted();
    const queue = entryOf(this.queues, key, (): KeyQueue => ({ running: 0, waiters: new Set() }));
    if (queue.running < (this.limits.maxRunning ?? 1)) queue.running++;
    else if (queue.waiters.size >= this.limits.maxWaiting || !(await this.wait(queue, hangUp))) {
      hangUp?.throwIfAborted();
      throw new UnavailableError('busy', busyMessage);
    }
    try {
      return await work();
    } finally {
      const [startNext] = queue.waiters;
      if (startNext) startNext();
      else if (--queue.running === 0) this.queues.delete(key);
    }
  }

  /** True if it got the lock. async-mutex and cockatiel cannot take a waiter out of their queues. */
  private wait({ waiters }: KeyQueue, hangUp?: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      const leave = (hasLock: boolean): void => {
        waiters.delete(start);
        clearTimeout(timer);
        hangUp?.removeEventListener('abort', giveUp);
        resolve(hasLock);
      };
      const start = (): void => leave(true);
      const giveUp = (): void => leave(false);
      const timer = setTimeout(giveUp, this.limits.maxWaitMs);
      hangUp?.addEventListener('abort', giveUp);
      waiters.add(start);
    });
  }
}
