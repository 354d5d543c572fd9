import { Every, type Job } from '@adtill/platform';
import { HoldKeeper } from '../application/hold-keeper';

@Every({ intervalMs: 3_600_000 })
export class ForgetHoldsJob implements Job {
  constructor(private readonly holds: HoldKeeper) {}

  run(): Promise<void> {
    this.holds.forgetIdle();
    return Promise.resolve();
  }
}
