import type { Attributes, Span } from '@opentelemetry/api';

export type { Span };

export interface Arrival {
  readonly kind: 'server' | 'consumer';
  readonly attributes: Attributes;
  /** Gives the sender's `traceparent` and the like. */
  readonly header: (name: string) => string | undefined;
}

/** Each span ends with its `work`. Attributes name what was done, and never hold what a caller sent. */
export abstract class Tracer {
  abstract readonly isOn: boolean;
  abstract readonly current: Span | undefined;
  /** Starts a trace, or continues the sender's. */
  abstract handle<T>(name: string, arrival: Arrival, work: () => Promise<T>): Promise<T>;
  /** A part of the current trace. Outside a trace it only does the work. */
  abstract step<T>(
    name: string,
    about: { kind: 'internal' | 'client'; attributes?: Attributes },
    work: () => Promise<T>,
  ): Promise<T>;
  /** Work that serves several traces at once, and is linked with each. */
  abstract share<T>(
    name: string,
    about: { callers: readonly Span[]; attributes: Attributes },
    work: () => Promise<T>,
  ): Promise<T>;
  /** Marks the current span as failed. A `work` that throws needs no such call. */
  abstract fail(errorType: string): void;
}

export const NO_TRACER: Tracer = {
  isOn: false,
  current: undefined,
  handle: (_name, _arrival, work) => work(),
  step: (_name, _about, work) => work(),
  share: (_name, _about, work) => work(),
  fail: () => undefined,
};
