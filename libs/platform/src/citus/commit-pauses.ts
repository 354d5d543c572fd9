import { Mutex } from 'async-mutex';

const REST_PER_PAUSE = 4;
const LONGEST_REST_MS = 1_000;

/**
 * Any advertiser may ask for reports without end, and each pauses everybody's commits. So pauses
 * take turns, and a rest after each keeps them to a fifth of the time.
 */
export class CommitPauses {
  private readonly mutex = new Mutex();
  private restUntilMs = 0;

  run<T>(pause: () => Promise<T>): Promise<T> {
    return this.mutex.runExclusive(async () => {
      const restMs = this.restUntilMs - performance.now();
      if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs));
      const startMs = performance.now();
      return pause().finally(() => {
        const endMs = performance.now();
        this.restUntilMs = endMs + Math.min(REST_PER_PAUSE * (endMs - startMs), LONGEST_REST_MS);
      });
    });
  }
}
