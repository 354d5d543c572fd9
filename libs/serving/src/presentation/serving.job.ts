import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { DrainSpool } from '../application/drain-spool';
import { ForgetVisitors } from '../application/forget-visitors';
import { KeyRing } from '../application/key-ring';

const LAST_DRAIN_MS = 5_000;

/** Makes the first secret, and gives an idle instance the newest before the database can fail. */
@Every({ intervalMs: 1_000 })
export class RefreshLinkSecretsJob implements Job {
  constructor(private readonly ring: KeyRing) {}

  async run(): Promise<void> {
    // A request that needs the keys reports the failure; from here it would only flood the log.
    await this.ring.current().catch(() => undefined);
  }
}

@Every({ intervalMs: 1_000 })
export class DrainSpoolJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(stopping: AbortSignal): Promise<void> {
    return this.commands.execute(new DrainSpool({ stopping }));
  }

  /** Nothing may ever start on this disk again. */
  finish(): Promise<void> {
    return this.run(AbortSignal.timeout(LAST_DRAIN_MS));
  }
}

@Every({ intervalMs: 600_000 })
export class ForgetVisitorsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new ForgetVisitors());
  }
}
