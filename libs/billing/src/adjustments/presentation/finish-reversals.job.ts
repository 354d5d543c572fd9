import { actAs, Every, Logger, type Job } from '@adtill/platform';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { FindStalledReversals } from '../application/find-stalled-reversals';
import { FinishReversal } from '../application/finish-reversal';

/** Books each interrupted reversal in the name of whoever asked for it. */
@Every({ intervalMs: 5_000 })
export class FinishReversalsJob implements Job {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly logger: Logger,
  ) {}

  async run(stopping: AbortSignal): Promise<void> {
    for (const reversal of await this.queries.execute(new FindStalledReversals())) {
      const finish = new FinishReversal({ reversal, stopping });
      // One that fails must not hold up the others.
      await actAs(reversal.author, () => this.commands.execute(finish)).catch((err: unknown) => {
        stopping.throwIfAborted();
        const { advertiserId, reference } = reversal;
        this.logger.error({ err, advertiser_id: advertiserId, reference }, 'reversal unfinished');
      });
    }
  }
}
