import type { Id } from '@adtill/kernel';
import { Every, Logger, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { SweepReceipts, type SweptPage } from '../application/sweep-receipts';

/** It reads only open receipts, so with no recent write it is one look into an empty index. */
@Every({ intervalMs: 5_000 })
export class SweepReceiptsJob implements Job {
  constructor(
    private readonly commands: CommandBus,
    private readonly logger: Logger,
  ) {}

  async run(stopping: AbortSignal): Promise<void> {
    let after: Id | null = null;
    do {
      stopping.throwIfAborted();
      const page: SweptPage = await this.commands.execute(new SweepReceipts({ after }));
      for (const err of page.failures) this.logger.error({ err }, 'a receipt stays open');
      after = page.next;
    } while (after);
  }
}
