import { VERSION } from '@adtill/api';
import type { Logger, Tracer } from '@adtill/platform';
import { trace } from '@opentelemetry/api';
import { core, NodeSDK, resources } from '@opentelemetry/sdk-node';
import { OtelTracer } from './otel-tracer';

/** The OpenTelemetry SDK, which reads the `OTEL_` variables itself. */
export class Tracing {
  private readonly sdk = new NodeSDK({
    resource: resources
      .defaultResource()
      .merge(
        resources.resourceFromAttributes({ 'service.name': 'adtill', 'service.version': VERSION }),
      ),
    // Otherwise it would also export metrics and logs.
    metricReaders: [],
    logRecordProcessors: [],
  });

  constructor() {
    this.sdk.start();
  }

  tracerFor(tenant: string | null): Tracer {
    const attributes = tenant === null ? {} : { 'adtill.tenant': tenant };
    return new OtelTracer(trace.getTracer('adtill', VERSION), attributes);
  }

  reportFailuresTo(logger: Logger): void {
    core.setGlobalErrorHandler((err) => logger.warn({ err }, 'traces were not exported'));
  }

  /** Sends the last spans. A collector that is down does not make the stop a failure. */
  async stop(): Promise<void> {
    await this.sdk.shutdown().catch(core.globalErrorHandler);
  }
}
