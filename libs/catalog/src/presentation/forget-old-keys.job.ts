import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ForgetOldKeys } from '../application/idempotency/forget-old-keys';

@Every({ intervalMs: 3_600_000 })
export class ForgetOldKeysJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new ForgetOldKeys());
  }
}
