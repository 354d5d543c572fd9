import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { StartTopUps } from '../application/top-ups/start-top-ups';

@Every({ intervalMs: 2_000 })
export class StartTopUpsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new StartTopUps({ stopping }));
  }
}
