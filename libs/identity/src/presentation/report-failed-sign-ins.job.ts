import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ReportFailedSignIns } from '../application/sessions/report-failed-sign-ins';

@Every({ intervalMs: 2_000 })
export class ReportFailedSignInsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new ReportFailedSignIns());
  }
}
