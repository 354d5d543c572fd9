import { UnavailableError } from '@adtill/kernel';
import { Mutex, withTimeout, type MutexInterface } from 'async-mutex';

const MAX_WAITING = 200;
const MAX_WAIT_MS = 10_000;

/** Lets work with the same key run one at a time, in the order it came. */
export class Turns {
  private readonly queues = new Map<string, { mutex: MutexInterface; length: number }>();

  async take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(key) ?? {
      mutex: withTimeout(new Mutex(), MAX_WAIT_MS, busy()),
      length: 0,
    };
    if (queue.length > MAX_WAITING) throw busy();
    this.queues.set(key, queue);
    queue.length++;
    try {
      return await queue.mutex.runExclusive(work);
    } finally {
      if (--queue.length === 0) this.queues.delete(key);
    }
  }
}

function busy(): UnavailableError {
  return new UnavailableError('busy', 'Too many changes to this advertiser are waiting');
}
