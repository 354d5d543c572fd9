import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ReviewResetRequests } from '../application/resets/review-reset-requests';

@Every({ intervalMs: 2_000 })
export class ReviewResetRequestsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  async run(stopping: AbortSignal): Promise<void> {
    while (await this.commands.execute(new ReviewResetRequests())) stopping.throwIfAborted();
  }
}
