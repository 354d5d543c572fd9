import { Clock } from '@adtill/kernel';
import { Instruments, type Instrumentation, type Meter } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LinkSpool } from '../application/link-spool';

@Injectable()
@Instruments()
export class SpoolInstrumentation implements Instrumentation {
  constructor(
    private readonly spool: LinkSpool,
    private readonly clock: Clock,
  ) {}

  measure(meter: Meter): void {
    meter.gauge(
      { name: 'adtill_spool_bytes', help: 'Link events that wait on disk for the database' },
      async () => [{ value: (await this.spool.backlog()).bytes }],
    );
    meter.gauge(
      { name: 'adtill_spool_lag_seconds', help: 'Age of the oldest link event in the spool' },
      async () => {
        const { since } = await this.spool.backlog();
        const lagMs = since ? this.clock.now().getTime() - since.getTime() : 0;
        return [{ value: Math.max(lagMs, 0) / 1000 }];
      },
    );
  }
}
