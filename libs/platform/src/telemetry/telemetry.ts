import { DiscoveryService } from '@nestjs/core';
import type { Attributes, Span } from '@opentelemetry/api';

export type { Span };

export interface Arrival {
  readonly kind: 'server' | 'consumer';
  readonly attributes: Attributes;
  /** Gives the sender's `traceparent` and the like. */
  readonly header: (name: string) => string | undefined;
}

/** Attributes name what was done, and never hold what a caller sent. */
export interface Tracer {
  readonly current: Span | undefined;
  /** Starts a trace, or continues the sender's. `work` must end the span. */
  enter<T>(name: string, arrival: Arrival, work: (span: Span) => T): T;
  /** Like `enter`, but the span ends with `work`. */
  handle<T>(name: string, arrival: Arrival, work: () => Promise<T>): Promise<T>;
  fail(span: Span, errorType: string): void;
  /** A part of the current trace. Outside a trace it only does the work. */
  step<T>(
    name: string,
    about: { kind: 'internal' | 'client'; attributes?: Attributes },
    work: () => Promise<T>,
  ): Promise<T>;
  /** Work that serves several traces at once, and is linked with each. */
  share<T>(
    name: string,
    about: { callers: readonly Span[]; attributes: Attributes },
    work: () => Promise<T>,
  ): Promise<T>;
}

export type Labels = Readonly<Record<string, string>>;

export interface Metric {
  readonly name: string;
  readonly help: string;
  readonly labels?: readonly string[];
}

export interface GaugeReading {
  readonly value: number;
  readonly labels?: Labels;
}

export interface Meter {
  counter(metric: Metric): (amount: number, labels?: Labels) => void;
  histogram(metric: Metric, buckets: readonly number[]): (value: number, labels?: Labels) => void;
  /** `read` runs at each scrape. If it fails or is slow, the scrape goes without its readings. */
  gauge(metric: Metric, read: () => GaugeReading[] | Promise<GaugeReading[]>): void;
}

/** One application's share of the process's telemetry. Null is for a part that is off. */
export interface Telemetry {
  readonly tracer: Tracer | null;
  readonly meter: Meter | null;
}

/** Marks a provider as a context's `Instrumentation`. */
export const Instruments = DiscoveryService.createDecorator();

/** Each method is called once, at the start, and only if its part of telemetry is on. */
export interface Instrumentation {
  trace?(tracer: Tracer): void;
  measure(meter: Meter): void;
}
