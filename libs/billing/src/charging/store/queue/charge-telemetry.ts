import { LATENCY_BUCKETS_SECONDS, Meter, Tracer, type Span } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { isRejected, type EventResult } from '../../domain/charge';
import type { Answers, SentEvents } from './charge-batch';

const BATCH_SIZE_BUCKETS = [1, 4, 16, 64, 250, 1_000, 2_000, 4_000, 8_000];

/** The spans and metrics of the charge queue. */
@Injectable()
export class ChargeTelemetry {
  unansweredEvents = 0;
  private readonly countEvents = this.meter.counter({
    name: 'adtill_events_total',
    help: 'Events by outcome',
    labels: ['status', 'reason'],
  });
  private readonly observeSize = this.meter.histogram(
    { name: 'adtill_charge_batch_events', help: 'Events in a shared transaction' },
    BATCH_SIZE_BUCKETS,
  );
  private readonly observeDuration = this.meter.histogram(
    { name: 'adtill_charge_batch_duration_seconds', help: 'Time for a shared transaction' },
    LATENCY_BUCKETS_SECONDS,
  );

  constructor(
    private readonly tracer: Tracer,
    private readonly meter: Meter,
  ) {
    meter.gauge(
      { name: 'adtill_charge_queue_events', help: 'Events taken in and not yet answered' },
      () => this.unansweredEvents,
    );
  }

  get currentSpan(): Span | undefined {
    return this.tracer.current;
  }

  /** Accepted events are counted here, because they stay even if the rest of their request fails. */
  async observeBatch(groups: readonly SentEvents[], run: () => Promise<Answers>): Promise<Answers> {
    if (!this.tracer.isOn && !this.meter.isOn) return run();
    const size = groups.reduce((sum, { events }) => sum + events.length, 0);
    const callers = [...new Set(groups.flatMap(({ span }) => span ?? []))];
    const startMs = performance.now();
    this.observeSize(size);
    const answers = await this.tracer
      .share('ChargeBatch', { callers, attributes: { 'adtill.events': size } }, run)
      .finally(() => this.observeDuration((performance.now() - startMs) / 1000));
    if (this.meter.isOn)
      for (const results of answers)
        this.count(results?.filter((result) => !isRejected(result)) ?? []);
    return answers;
  }

  /** Takes a whole request's results, because most rejected events never reach a batch. */
  countRejected(results: readonly EventResult[]): void {
    if (this.meter.isOn) this.count(results.filter(isRejected));
  }

  private count(results: readonly EventResult[]): void {
    // Equal outcomes come in long runs, and a counter is slow to find by its labels.
    let run = 0;
    results.forEach(({ status, reason }, index) => {
      const next = results[index + 1];
      run++;
      if (next?.status === status && next.reason === reason) return;
      this.countEvents(run, { status, reason: reason ?? '' });
      run = 0;
    });
  }
}
