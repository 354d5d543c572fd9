import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { UpdateSums } from '../application/update-sums';

@Every({ intervalMs: 30_000 })
export class UpdateSumsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new UpdateSums({ stopping }));
  }
}
