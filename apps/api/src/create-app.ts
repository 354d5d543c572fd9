import { CatalogPort } from '@adtill/catalog';
import {
  createHttpAdapter,
  createLogger,
  Meter,
  observeRequests,
  PublicAddress,
  Tracer,
} from '@adtill/platform';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule, type AppOptions } from './app.module';
import type { Config } from './config';
import { serveConsole } from './console';
import { imageSources } from './image-sources';
import { serveOpenApi } from './openapi';
import { servePorts } from './peers';

/** Wires everything, but neither connects nor listens. `overrides` are mostly for tests. */
export async function createApp(
  config: Config,
  overrides: Partial<AppOptions> = {},
): Promise<NestFastifyApplication> {
  const logger = overrides.logger ?? createLogger(config.logLevel);
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.register(config, { ...overrides, logger }),
    createHttpAdapter(logger),
    { logger: false, abortOnError: false, bodyParser: false },
  );
  const server = app.getHttpAdapter().getInstance();
  // Before `app.init()`, so that a request's span opens ahead of the access guard.
  observeRequests(server, app.get(Tracer), app.get(Meter));
  const { path } = app.get(PublicAddress);
  serveOpenApi(app, path);
  await serveConsole(server, path, imageSources(app.get(CatalogPort)));
  servePorts(app, config);
  return app.init();
}
