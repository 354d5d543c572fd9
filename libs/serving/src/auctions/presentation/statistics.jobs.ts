import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ForgetStatistics } from '../application/forget-statistics';
import { StatisticsRecorder } from '../application/statistics-recorder';

@Every({ intervalMs: 5_000 })
export class FlushStatisticsJob implements Job {
  constructor(private readonly recorder: StatisticsRecorder) {}

  run(): Promise<void> {
    return this.recorder.flush();
  }

  finish(): Promise<void> {
    return this.recorder.flush();
  }
}

@Every({ intervalMs: 3_600_000 })
export class ForgetStatisticsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping?: AbortSignal): Promise<void> {
    return this.commands.execute(new ForgetStatistics({ stopping }));
  }
}
