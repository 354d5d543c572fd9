import type { AddressInfo } from 'node:net';
import { Lifecycle, type Config } from '@adtill/api';
import { IdentityPort } from '@adtill/identity';
import { Jobs, Logger, Migrator, Queue } from '@adtill/platform';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { ProcessTelemetry } from './telemetry/process-telemetry';

/** Longer than a request may wait for a lock, so it cuts off only a stalled client or database. */
const DRAIN_TIMEOUT_MS = 25_000;

/** Returns when the process is told to stop. Closing the app then does the rest, in order. */
export async function serve(
  app: NestFastifyApplication,
  config: Config,
  telemetry: ProcessTelemetry,
  options: { migrate: boolean },
): Promise<void> {
  const logger = app.get(Logger);
  const stopSignal = new Promise<NodeJS.Signals>((resolve) => {
    // Not `once`: a terminal and npm each send Ctrl-C, and the second must not cut the stop short.
    process.on('SIGTERM', resolve).on('SIGINT', resolve).on('SIGHUP', resolve);
  });

  await app.get(Lifecycle).openDatabase(config, options);
  const isMigrated = (await app.get(Migrator).pending()).length === 0;
  const metricsAddress = await telemetry.listen(logger);
  await listen(app, config);
  app.get(Jobs).start();
  app.get(Queue).start();

  // Only now that the start has worked, because the key can be shown just once.
  const firstKey = isMigrated ? await app.get(IdentityPort).createFirstAdminKey() : null;
  const address = await app.getUrl();
  const { port } = app.getHttpServer().address() as AddressInfo;
  const firstLink = isMigrated ? await app.get(IdentityPort).createFirstAdminLink(port) : null;
  const lines = [`Adtill is listening at ${address} (API reference: ${address}/docs)`];
  if (metricsAddress) lines.push(`Metrics are at ${metricsAddress}`);
  if (firstKey) lines.push(`First admin key, shown this once: ${firstKey}`);
  if (firstLink) lines.push(`Make the first admin user, within a day, at: ${firstLink}`);
  if (!isMigrated)
    lines.push('The database is not up to date: run adtill migrate, or start with --migrate.');
  process.stdout.write(`${lines.join('\n')}\n`);

  logger.info({ signal: await stopSignal }, 'stopping');
  setTimeout(() => app.getHttpServer().closeAllConnections(), DRAIN_TIMEOUT_MS).unref();
}

export async function listen(app: NestFastifyApplication, config: Config): Promise<void> {
  await app.listen(config.port, config.host).catch((cause: unknown) => {
    throw new Error(
      `Cannot listen at HOST ${config.host} and PORT ${config.port}: ${String(cause)}`,
      { cause },
    );
  });
}
