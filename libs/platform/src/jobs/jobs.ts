import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { actAs } from '../actor';
import { Logger } from '../logger';
import type { KeyedWorkers } from './keyed-workers';

/** Marks a provider as a `Job` that the server runs again and again. */
export const Every = DiscoveryService.createDecorator<{ intervalMs: number }>();

const TIMER_ACTOR: Actor = 'timer';

const POLL_INTERVAL_MS = 1_000;

export interface Job {
  /**
   * Every instance of the server runs it, so it must be safe to run twice at once. A long run
   * calls `stopping.throwIfAborted()` between its steps, so that a stop need not wait for it.
   */
  run(stopping: AbortSignal): Promise<void>;
  /** Runs once as the server stops, after its last request and while the database is still open. */
  finish?(): Promise<void>;
  /** Where `run` leaves work going. They stop with the job. */
  readonly workers?: KeyedWorkers;
}

@Injectable()
export class Jobs {
  private readonly stopping = new AbortController();
  private loops: Promise<void>[] = [];
  private readonly unfinished = new Set<Promise<unknown>>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly logger: Logger,
  ) {}

  start(): void {
    // Every job's pause listens, and Node would warn of a leak from the eleventh on.
    setMaxListeners(0, this.stopping.signal);
    this.loops = this.discovery.getProviders({ metadataKey: Every.KEY }).flatMap((provider) => {
      const schedule = this.discovery.getMetadataByDecorator(Every, provider);
      return schedule ? [this.repeat(provider.instance as Job, schedule.intervalMs)] : [];
    });
  }

  /** Does `work` in the background as soon as `isReady` gives true, unless a stop comes first. */
  runWhen(isReady: () => Promise<boolean>, work: () => Promise<void>): void {
    const { signal } = this.stopping;
    const run = async (): Promise<void> => {
      // A question that fails, as in an outage, is asked again.
      while (!(await isReady().catch(() => false)))
        await sleep(POLL_INTERVAL_MS, undefined, { signal });
      signal.throwIfAborted();
      await work();
    };
    this.finishBeforeStop(
      run().catch((err: unknown) => {
        if (!signal.aborted) this.logger.error({ err }, 'job failed');
      }),
    );
  }

  private finishBeforeStop(work: Promise<unknown>): void {
    const forget = (): void => void this.unfinished.delete(work);
    this.unfinished.add(work);
    work.then(forget, forget);
  }

  /** Tells runs that have begun to stop, and waits for them. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.allSettled([...this.loops, ...this.unfinished]);
  }

  private async repeat(job: Job, intervalMs: number): Promise<void> {
    const { signal } = this.stopping;
    const attempt = (work: () => Promise<void>): Promise<void> =>
      actAs({ actor: TIMER_ACTOR }, work).catch((err: unknown) => {
        if (signal.aborted && err === signal.reason) return;
        this.logger.error({ err, job: job.constructor.name }, 'job failed');
      });
    while (!signal.aborted) {
      await attempt(() => job.run(signal));
      await sleep(intervalMs, undefined, { signal }).catch(() => undefined);
    }
    await job.workers?.stop();
    await attempt(async () => job.finish?.());
  }
}
