import { Clock, type Month } from '@adtill/kernel';
import { Every, Logger, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { RunInvoices, type AccountOutcome } from '../application/run-invoices';
import { monthsDue } from '../domain/months-due';
import { logFailures } from './invoice-run.dto';

export class ClosingSchedule {
  /** Null leaves closing to finance. */
  constructor(readonly afterDays: number | null) {}
}

/** An advertiser is closed under its lock, and only once, so several instances may run this. */
@Every({ intervalMs: 15 * 60_000 })
export class CloseMonthsJob implements Job {
  constructor(
    private readonly schedule: ClosingSchedule,
    private readonly commands: CommandBus,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  async run(stopping: AbortSignal): Promise<void> {
    const { afterDays } = this.schedule;
    if (afterDays === null) return;
    for (const month of monthsDue(this.clock.now(), afterDays))
      await this.close(month, afterDays, stopping);
  }

  private async close(month: Month, graceDays: number, stopping: AbortSignal): Promise<void> {
    const run = await this.commands.execute(
      new RunInvoices({ month, advertiserId: null, graceDays, dryRun: false }),
    );
    const outcomes: AccountOutcome[] = [];
    for await (const outcome of run.outcomes) {
      outcomes.push(outcome);
      // After a restart, the job goes on with the advertisers that are left.
      stopping.throwIfAborted();
    }
    logFailures(this.logger, outcomes);
    this.logHeld(month, outcomes);
    const advertisers = outcomes.filter(({ status }) => status === 'issued').length;
    if (advertisers > 0) this.logger.info({ month, advertisers }, 'invoices issued');
  }

  private logHeld(month: Month, outcomes: readonly AccountOutcome[]): void {
    for (const outcome of outcomes) {
      if (outcome.status !== 'held') continue;
      const { missing, message } = outcome.error;
      this.logger.warn(
        { month, advertiser_id: outcome.advertiserId, missing_details: missing, detail: message },
        'month held for missing details',
      );
    }
  }
}
