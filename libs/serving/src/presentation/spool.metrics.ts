import { Clock } from '@adtill/kernel';
import { Meter } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LinkSpool } from '../application/link-spool';

@Injectable()
export class SpoolMetrics {
  constructor(spool: LinkSpool, clock: Clock, meter: Meter) {
    meter.gauge(
      { name: 'adtill_spool_bytes', help: 'Link events that wait on disk for the database' },
      async () => (await spool.backlog()).bytes,
    );
    meter.gauge(
      { name: 'adtill_spool_lag_seconds', help: 'Age of the oldest link event in the spool' },
      async () => {
        const { since } = await spool.backlog();
        const lagMs = since ? clock.now().getTime() - since.getTime() : 0;
        return Math.max(lagMs, 0) / 1000;
      },
    );
  }
}
