import { Every, Logger, type Job } from '@adtill/platform';
import { BidIndex } from '../application/bid-index';

/** Only a server runs jobs, so a command such as `adtill verify` never loads the index. */
@Every({ intervalMs: 500 })
export class FollowBidsJob implements Job {
  private isFailing = false;

  constructor(
    private readonly index: BidIndex,
    private readonly logger: Logger,
  ) {}

  async run(stopping: AbortSignal): Promise<void> {
    try {
      await this.index.catchUp(stopping);
      if (this.isFailing) this.logger.info({}, 'bids are up to date again');
      this.isFailing = false;
    } catch (err) {
      stopping.throwIfAborted();
      // Once for each outage, which for a service without catalog's address never ends.
      if (!this.isFailing) this.logger.warn({ err }, 'bids cannot be read from catalog');
      this.isFailing = true;
    }
  }
}
