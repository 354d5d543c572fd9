import type { Meter, Tracer } from '../telemetry';

/** Counts the connections of one pool, and traces their statements. */
export class PoolMonitor {
  waiting = 0;
  inUse = 0;

  constructor(
    private readonly server: 'primary' | 'replica',
    private readonly tracer: Tracer,
    meter: Meter,
  ) {
    const prefix = server === 'primary' ? 'adtill_pool' : 'adtill_replica_pool';
    meter.gauge({ name: `${prefix}_in_use`, help: 'Connections at work' }, () => this.inUse);
    meter.gauge(
      { name: `${prefix}_waiting`, help: 'Work that waits for a connection' },
      () => this.waiting,
    );
  }

  /** The span holds the statement's text, and never its parameters. */
  trace<T>(text: string, run: () => Promise<T>): Promise<T> {
    if (!this.tracer.current) return run();
    const attributes = {
      'db.system.name': 'postgresql',
      'db.query.text': text,
      'adtill.pool': this.server,
    };
    return this.tracer.step(/\w+/.exec(text)?.[0] ?? 'SQL', { kind: 'client', attributes }, run);
  }
}
