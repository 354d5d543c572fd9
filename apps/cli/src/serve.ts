import type { AddressInfo } from 'node:net';
import { Lifecycle, type Config } from '@adtill/api';
import { IdentityPort } from '@adtill/identity';
import { Jobs, Logger, Migrator } from '@adtill/platform';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';

/** Longer than a request may wait for a lock, so it cuts off only a stalled client or database. */
const DRAIN_TIMEOUT_MS = 25_000;

/** Returns when the process is told to stop. Closing the app then does the rest, in order. */
export async function serve(
  app: NestFastifyApplication,
  config: Config,
  options: { migrate: boolean },
): Promise<void> {
  const logger = app.get(Logger);
  const stopSignal = new Promise<NodeJS.Signals>((resolve) => {
    // Not `once`: a terminal and npm each send Ctrl-C, and the second must not cut the stop short.
    process.on('SIGTERM', resolve).on('SIGINT', resolve).on('SIGHUP', resolve);
  });

  await app.get(Lifecycle).openDatabase(config, options);
  const isMigrated = async (): Promise<boolean> => (await app.get(Migrator).pending()).length === 0;
  const canBegin = await isMigrated();
  await listen(app, config);

  const address = await app.getUrl();
  const listening = `Adtill is listening at ${address} (API reference: ${address}/docs)\n`;
  const behind = 'The database is not up to date: run adtill migrate, or start with --migrate.\n';
  process.stdout.write(listening + (canBegin ? await begin(app) : behind));
  if (!canBegin)
    app.get(Jobs).runWhen(isMigrated, async () => void process.stdout.write(await begin(app)));

  logger.info({ signal: await stopSignal }, 'stopping');
  setTimeout(() => app.getHttpServer().closeAllConnections(), DRAIN_TIMEOUT_MS).unref();
}

/** Gives the lines to print. Call it once the start has worked: the key can be shown just once. */
async function begin(app: NestFastifyApplication): Promise<string> {
  app.get(Jobs).start();
  const firstKey = await app.get(IdentityPort).createFirstAdminKey();
  const { port } = app.getHttpServer().address() as AddressInfo;
  const firstLink = await app.get(IdentityPort).createFirstAdminLink(port);
  const lines = [];
  if (firstKey) lines.push(`First admin key, shown this once: ${firstKey}\n`);
  if (firstLink) lines.push(`Make the first admin user, within a day, at: ${firstLink}\n`);
  return lines.join('');
}

export async function listen(app: NestFastifyApplication, config: Config): Promise<void> {
  await app.listen(config.port, config.host).catch((cause: unknown) => {
    throw new Error(
      `Cannot listen at HOST ${config.host} and PORT ${config.port}: ${String(cause)}`,
      { cause },
    );
  });
}
