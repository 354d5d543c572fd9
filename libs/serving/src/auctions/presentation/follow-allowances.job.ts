import { Clock } from '@adtill/kernel';
import { Every, Logger, Meter, type Job } from '@adtill/platform';
import { AllowanceCache } from '../../allowances/application/allowance-cache';
import { HoldKeeper } from '../../allowances/application/hold-keeper';
import { BidIndex } from '../../bids/application/bid-index';
import { OutageLog } from '../../presentation/outage-log';

@Every({ intervalMs: 750 })
export class FollowAllowancesJob implements Job {
  private readonly outages = new OutageLog(this.logger, {
    failing: 'allowances cannot be read from billing',
    recovered: 'allowances are up to date again',
  });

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
    await this.outages.attempt(() => this.holds.catchUp(stopping), stopping);
  }
}
