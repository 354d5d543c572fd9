import { Retryer, type RetryOptions } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { ExponentialBackoff, handleWhen, retry } from 'cockatiel';
import { Meter } from '../telemetry';
import { Database } from './database';
import { isLockTimeout, mayRetry } from './failures';
import { LockLimit } from './lock-limit';
import { DatabaseSettings } from './settings';

@Injectable()
export class BackoffRetryer implements Retryer {
  private readonly countRetries = this.meter.counter({
    name: 'adtill_retries_total',
    help: 'Transactions repeated after a passing failure',
  });

  constructor(
    private readonly database: Database,
    private readonly settings: DatabaseSettings,
    private readonly meter: Meter,
  ) {
    // A counter is not shown until it has a value.
    this.countRetries(0);
  }

  run<T>(work: () => Promise<T>, options: RetryOptions = {}): Promise<T> {
    if (this.database.ambientScope) return work();
    const { maxAttempts, firstDelayMs, maxDelayMs } = this.settings.retry;
    // A caller that names its own number of attempts has chosen how long to wait.
    const deadlineMs = options.maxAttempts
      ? Infinity
      : performance.now() + this.settings.retryWithinMs;
    const isCallersToRepeat = (error: Error): boolean =>
      !!LockLimit.current && isLockTimeout(error);
    const policy = retry(
      handleWhen(
        (error) =>
          performance.now() < deadlineMs &&
          mayRetry(error, options.idempotent ?? false) &&
          !isCallersToRepeat(error),
      ),
      {
        // cockatiel counts the repeats only.
        maxAttempts: (options.maxAttempts ?? maxAttempts) - 1,
        backoff: new ExponentialBackoff({ initialDelay: firstDelayMs, maxDelay: maxDelayMs }),
      },
    );
    return policy.execute(({ attempt }) => {
      if (attempt > 0) this.countRetries(1);
      return work();
    });
  }
}
