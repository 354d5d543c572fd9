import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { SettleLines } from '../application/settle-lines';

@Every({ intervalMs: 5_000 })
export class SettleBankLinesJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping?: AbortSignal): Promise<void> {
    return this.commands.execute(new SettleLines({ stopping }));
  }
}
