import { Every, Logger, type Job } from '@adtill/platform';
import { BidIndex } from '../application/bid-index';
import { OutageLog } from '../../presentation/outage-log';

/** Only a server runs jobs, so a command such as `adtill verify` never loads the index. */
@Every({ intervalMs: 500 })
export class FollowBidsJob implements Job {
  private readonly outages = new OutageLog(this.logger, {
    failing: 'bids cannot be read from catalog',
    recovered: 'bids are up to date again',
  });

  constructor(
    private readonly index: BidIndex,
    private readonly logger: Logger,
  ) {}

  async run(stopping: AbortSignal): Promise<void> {
    await this.outages.attempt(() => this.index.catchUp(stopping), stopping);
  }
}
