import {
  around,
  Instruments,
  LATENCY_BUCKETS_SECONDS,
  type Instrumentation,
  type Meter,
  type Span,
  type Tracer,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ChargeBatch } from '../application/charge-batch';
import { ChargeQueue } from '../application/charge-queue';
import { EventSorter, type AdvertiserEvents } from '../application/event-sorter';
import type { EventResult } from '../domain/charge';
import type { Sender } from '../domain/charge-session';

const BATCH_SIZE_BUCKETS = [1, 4, 16, 64, 250, 1_000, 2_000, 4_000, 8_000];

@Injectable()
@Instruments()
export class ChargingInstrumentation implements Instrumentation {
  constructor(
    private readonly sorter: EventSorter,
    private readonly queue: ChargeQueue,
    private readonly batch: ChargeBatch,
  ) {}

  trace(tracer: Tracer): void {
    // A request's parcels carry its sender into the batch, so each request gets a copy of its own.
    const spans = new WeakMap<Sender, Span | undefined>();
    around(this.queue, 'admit', (admit) => (eventCount, sender, work) => {
      const copy = { ...sender };
      spans.set(copy, tracer.current);
      return admit(eventCount, copy, work);
    });
    around(this.batch, 'run', (run) => (groups, options) => {
      const callers = [...new Set(groups.flatMap(({ sender }) => spans.get(sender) ?? []))];
      const attributes = { 'adtill.events': eventsIn(groups) };
      return tracer.share('ChargeBatch', { callers, attributes }, () => run(groups, options));
    });
  }

  measure(meter: Meter): void {
    this.measureOutcomes(meter);
    this.measureBatches(meter);
    this.measureDepth(meter);
  }

  private measureOutcomes(meter: Meter): void {
    const count = meter.counter({
      name: 'adtill_events_total',
      help: 'Events by outcome',
      labels: ['status', 'reason'],
    });
    const tally = (results: readonly EventResult[]): void => {
      // Equal outcomes come in long runs, and a counter is slow to find by its labels.
      let run = 0;
      results.forEach(({ status, reason }, index) => {
        const next = results[index + 1];
        run++;
        if (next?.status === status && next.reason === reason) return;
        count(run, { status, reason: reason ?? '' });
        run = 0;
      });
    };
    // Links skip the sorter, and most rejected events never reach a batch.
    around(this.sorter, 'deliver', (deliver) => async (...args) => {
      const results = await deliver(...args);
      tally(results.filter(({ status }) => status === 'rejected'));
      return results;
    });
    around(this.batch, 'run', (run) => async (...args) => {
      const answers = await run(...args);
      for (const results of answers)
        tally(results?.filter(({ status }) => status !== 'rejected') ?? []);
      return answers;
    });
  }

  private measureBatches(meter: Meter): void {
    const size = meter.histogram(
      { name: 'adtill_charge_batch_events', help: 'Events in a shared transaction' },
      BATCH_SIZE_BUCKETS,
    );
    const duration = meter.histogram(
      { name: 'adtill_charge_batch_duration_seconds', help: 'Time for a shared transaction' },
      LATENCY_BUCKETS_SECONDS,
    );
    around(this.batch, 'run', (run) => (groups, options) => {
      const startMs = performance.now();
      size(eventsIn(groups));
      return run(groups, options).finally(() => duration((performance.now() - startMs) / 1000));
    });
  }

  private measureDepth(meter: Meter): void {
    let depth = 0;
    around(this.queue, 'admit', (admit) => (eventCount, sender, work) => {
      depth += eventCount;
      return admit(eventCount, sender, work).finally(() => (depth -= eventCount));
    });
    meter.gauge(
      { name: 'adtill_charge_queue_events', help: 'Events taken in and not yet answered' },
      () => [{ value: depth }],
    );
  }
}

function eventsIn(groups: readonly AdvertiserEvents[]): number {
  return groups.reduce((sum, { events }) => sum + events.length, 0);
}
