import type { INestApplication } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { measurePlatform } from './metrics';
import { Instruments, type Instrumentation, type Telemetry } from './telemetry';
import { tracePlatform } from './traces';

/** Call it before `app.init()`, so that a request's span opens ahead of the access guard. */
export function instrument(app: INestApplication, { tracer, meter }: Telemetry): void {
  const contexts = app
    .get(DiscoveryService)
    .getProviders({ metadataKey: Instruments.KEY })
    .map(({ instance }) => instance as Instrumentation);
  if (tracer) {
    tracePlatform(app, tracer);
    for (const context of contexts) context.trace?.(tracer);
  }
  if (meter) {
    measurePlatform(app, meter);
    for (const context of contexts) context.measure(meter);
  }
}
