import type { Arrival, Tracer } from '@adtill/platform';
import {
  context,
  propagation,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Attributes,
  type Context,
  type Span,
  type SpanOptions,
  type TextMapGetter,
  type Tracer as SdkTracer,
} from '@opentelemetry/api';

const KINDS = {
  server: SpanKind.SERVER,
  consumer: SpanKind.CONSUMER,
  client: SpanKind.CLIENT,
  internal: SpanKind.INTERNAL,
};

const HEADERS: TextMapGetter<Arrival> = { keys: () => [], get: ({ header }, name) => header(name) };

export class OtelTracer implements Tracer {
  readonly isOn = true;

  constructor(
    private readonly tracer: SdkTracer,
    private readonly common: Attributes,
  ) {}

  get current(): Span | undefined {
    return trace.getActiveSpan();
  }

  handle<T>(name: string, arrival: Arrival, work: () => Promise<T>): Promise<T> {
    const { kind, attributes } = arrival;
    const sender = propagation.extract(ROOT_CONTEXT, arrival, HEADERS);
    return this.inSpan(name, { kind: KINDS[kind], attributes }, sender, work);
  }

  step<T>(
    name: string,
    { kind, attributes }: { kind: 'internal' | 'client'; attributes?: Attributes },
    work: () => Promise<T>,
  ): Promise<T> {
    if (!this.current?.isRecording()) return work();
    return this.inSpan(name, { kind: KINDS[kind], attributes }, context.active(), work);
  }

  share<T>(
    name: string,
    { callers, attributes }: { callers: readonly Span[]; attributes: Attributes },
    work: () => Promise<T>,
  ): Promise<T> {
    const sampled = callers.filter((caller) => caller.isRecording());
    const [first] = sampled;
    if (!first) return context.with(ROOT_CONTEXT, work);
    // As a trace of its own it would be sampled on its own, and most links would lead nowhere.
    const parent = trace.setSpan(ROOT_CONTEXT, first);
    const links = sampled.map((caller) => ({ context: caller.spanContext() }));
    return this.inSpan(name, { attributes, links }, parent, (span) => {
      for (const caller of sampled) caller.addLink({ context: span.spanContext() });
      return work();
    });
  }

  fail(errorType: string): void {
    this.current?.setAttribute('error.type', errorType).setStatus({ code: SpanStatusCode.ERROR });
  }

  private inSpan<T>(
    name: string,
    options: SpanOptions,
    parent: Context,
    work: (span: Span) => Promise<T>,
  ): Promise<T> {
    const attributes = { ...this.common, ...options.attributes };
    return this.tracer.startActiveSpan(name, { ...options, attributes }, parent, async (span) => {
      try {
        return await work(span);
      } catch (error) {
        // The code alone, because a message can quote what was sent.
        const { code, name } = Object(error) as { code?: string; name?: string };
        this.fail(code ?? name ?? 'Error');
        throw error;
      } finally {
        span.end();
      }
    });
  }
}
