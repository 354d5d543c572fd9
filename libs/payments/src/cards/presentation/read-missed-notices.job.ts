import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ReadMissedNotices } from '../application/read-missed-notices';

@Every({ intervalMs: 10_000 })
export class ReadMissedNoticesJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new ReadMissedNotices({ stopping }));
  }
}
