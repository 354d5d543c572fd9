import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ForgetVisitors } from '../application/forget-visitors';

@Every({ intervalMs: 600_000 })
export class ForgetVisitorsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new ForgetVisitors({ stopping }));
  }
}
