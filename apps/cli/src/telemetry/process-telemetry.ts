import type { Config } from '@adtill/api';
import type { Logger, Telemetry } from '@adtill/platform';
import type { Metrics } from './metrics';
import type { Tracing } from './tracing';

/** What a process has one of, however many applications it runs. */
export class ProcessTelemetry {
  private constructor(
    private readonly tracing: Tracing | null,
    private readonly metrics: Metrics | null,
  ) {}

  /** Loads the libraries of the parts that are on, and no others. */
  static async start({ tracesOn, metrics }: Config): Promise<ProcessTelemetry> {
    return new ProcessTelemetry(
      tracesOn ? new (await import('./tracing.js')).Tracing() : null,
      metrics && new (await import('./metrics.js')).Metrics(metrics),
    );
  }

  /** Give every application of a process a tenant's name, or have only one. */
  forApp(tenant: string | null = null): Telemetry {
    return {
      tracer: this.tracing?.tracerFor(tenant),
      meter: this.metrics?.meterFor(tenant),
    };
  }

  /** Opens the metrics port, and gives its address. */
  async listen(logger: Logger): Promise<string | undefined> {
    this.tracing?.reportFailuresTo(logger);
    return this.metrics?.listen();
  }

  async stop(): Promise<void> {
    await Promise.all([this.metrics?.stop(), this.tracing?.stop()]);
  }
}
