import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ExpireAttribution } from '../application/expire-attribution';

@Every({ intervalMs: 60_000 })
export class ExpireAttributionJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new ExpireAttribution({ stopping }));
  }
}
