import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { CleanUpDeliveries } from '../application/deliveries/clean-up-deliveries';

@Every({ intervalMs: 20_000 })
export class CleanUpDeliveriesJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new CleanUpDeliveries());
  }
}
