import { createHttpAdapter, createLogger, instrument, type Telemetry } from '@adtill/platform';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule, type AppOptions } from './app.module';
import type { Config } from './config';
import { serveConsole } from './console';
import { serveOpenApi } from './openapi';
import { servePorts } from './peers';

/** Wires everything, but neither connects nor listens. `overrides` are mostly for tests. */
export async function createApp(
  config: Config,
  { telemetry, ...overrides }: Partial<AppOptions> & { telemetry?: Telemetry } = {},
): Promise<NestFastifyApplication> {
  const logger = overrides.logger ?? createLogger(config.logLevel);
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.register(config, { ...overrides, logger }),
    createHttpAdapter(logger),
    { logger: false, abortOnError: false, bodyParser: false },
  );
  if (telemetry) instrument(app, telemetry);
  serveOpenApi(app);
  await serveConsole(app.getHttpAdapter().getInstance());
  servePorts(app, config);
  return app.init();
}
