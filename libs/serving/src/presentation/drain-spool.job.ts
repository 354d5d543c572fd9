import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { DrainSpool } from '../application/drain-spool';

const LAST_DRAIN_MS = 5_000;

@Every({ intervalMs: 1_000 })
export class DrainSpoolJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new DrainSpool({ stopping }));
  }

  /** One last drain, because no server may ever run on this disk again. */
  finish(): Promise<void> {
    return this.run(AbortSignal.timeout(LAST_DRAIN_MS));
  }
}
