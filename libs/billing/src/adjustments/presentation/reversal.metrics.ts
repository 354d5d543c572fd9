import { Clock } from '@adtill/kernel';
import { Meter } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ReversalStore } from '../application/reversal.store';

@Injectable()
export class ReversalMetrics {
  constructor(reversals: ReversalStore, clock: Clock, meter: Meter) {
    meter.gauge(
      { name: 'adtill_reversals_unfinished', help: 'Reversals that have begun and are not booked' },
      async () => (await reversals.backlog()).count,
    );
    meter.gauge(
      {
        name: 'adtill_reversal_lag_seconds',
        help: 'Age of the oldest unfinished reversal',
      },
      async () => {
        const { since } = await reversals.backlog();
        const lagMs = since ? clock.now().getTime() - since.getTime() : 0;
        return Math.max(lagMs, 0) / 1000;
      },
    );
  }
}
