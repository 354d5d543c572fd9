import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { CheckDuePayments } from '../application/check-due-payments';
import { asStripe } from './as-stripe';

@Every({ intervalMs: 1_000 })
export class CheckDuePaymentsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return asStripe(() => this.commands.execute(new CheckDuePayments({ stopping })));
  }
}
