import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { RetryConversions } from '../application/retry-conversions';

@Every({ intervalMs: 1_000 })
export class RetryConversionsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new RetryConversions({ stopping }));
  }
}
