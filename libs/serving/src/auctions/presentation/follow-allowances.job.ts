import { Clock } from '@adtill/kernel';
import { Every, Logger, Meter, type Job } from '@adtill/platform';
import { AllowanceCache } from '../../allowances/application/allowance-cache';
import { HoldKeeper } from '../../allowances/application/hold-keeper';
import { BidIndex } from '../../bids/application/bid-index';

@Every({ intervalMs: 750 })
export class FollowAllowancesJob implements Job {
  private isFailing = false;

  constructor(
    private readonly index: BidIndex,
    private readonly holds: HoldKeeper,
    private readonly logger: Logger,
    allowances: AllowanceCache,
    clock: Clock,
    meter: Meter,
  ) {
    meter.gauge(
      { name: 'adtill_allowances_age_seconds', help: 'Since auctions last had news from billing' },
      () => {
        const { completeAt } = allowances;
        return completeAt ? (clock.now().getTime() - completeAt.getTime()) / 1000 : [];
      },
    );
    meter.gauge(
      { name: 'adtill_allowances_campaigns', help: 'Campaigns in memory' },
      () => allowances.size,
    );
  }

  async run(stopping: AbortSignal): Promise<void> {
    // Following costs a little for each campaign that is charged, so only those who have items pay it.
    if (this.index.isUnused) return;
    try {
      await this.holds.catchUp(stopping);
      if (this.isFailing) this.logger.info({}, 'allowances are up to date again');
      this.isFailing = false;
    } catch (err) {
      stopping.throwIfAborted();
      if (!this.isFailing) this.logger.warn({ err }, 'allowances cannot be read from billing');
      this.isFailing = true;
    }
  }
}
