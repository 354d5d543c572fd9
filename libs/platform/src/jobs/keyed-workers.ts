import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../logger';

/** Keeps an outage from filling the log. */
const REST_AFTER_FAILURE_MS = 3_000;

/** Work that a job starts and does not wait for, with at most one run for each key. */
export class KeyedWorkers {
  private readonly running = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly job: string,
    private readonly logger: Logger,
  ) {}

  /** Repeats `step` for as long as it gives true. Does nothing while the key's worker is at work. */
  drain(key: string, step: () => Promise<boolean>): void {
    if (this.running.has(key)) return;
    this.running.set(
      key,
      this.repeat(key, step).finally(() => this.running.delete(key)),
    );
  }

  /** Lets steps that have begun finish. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running.values());
  }

  private async repeat(key: string, step: () => Promise<boolean>): Promise<void> {
    const { signal } = this.stopping;
    try {
      while (!signal.aborted) if (!(await step())) return;
    } catch (err) {
      this.logger.error({ err, job: this.job, key }, 'job failed');
      await sleep(REST_AFTER_FAILURE_MS, undefined, { signal }).catch(() => undefined);
    }
  }
}
