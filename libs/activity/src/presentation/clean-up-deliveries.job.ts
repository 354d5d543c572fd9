import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { CleanUpDeliveries } from '../application/deliveries/clean-up-deliveries';

@Every({ intervalMs: 600_000 })
export class CleanUpDeliveriesJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new CleanUpDeliveries({ stopping }));
  }
}
