import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ForgetExpired } from '../application/forget-expired';

@Every({ intervalMs: 600_000 })
export class ForgetExpiredJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new ForgetExpired());
  }
}
