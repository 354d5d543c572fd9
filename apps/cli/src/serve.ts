import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  assertPeersAreSet,
  Lifecycle,
  TenantRouter,
  type Config,
  type OpenTenant,
} from '@adtill/api';
import { IdentityPort } from '@adtill/identity';
import { Jobs, Logger, Migrator, Queue, Spools } from '@adtill/platform';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { ProcessTelemetry } from './telemetry/process-telemetry';
import { withTenants } from './with-tenants';

/** Longer than a request may wait for a lock, so it cuts off only a stalled client or database. */
const DRAIN_TIMEOUT_MS = 25_000;

/** Returns when the process is told to stop. Closing the app then does the rest, in order. */
export async function serve(
  app: NestFastifyApplication,
  config: Config,
  telemetry: ProcessTelemetry,
  options: { migrate: boolean },
): Promise<void> {
  assertPeersAreSet(config);
  if (config.contexts.includes('serving')) await app.get(Spools).prepare().catch(cannotSpool);
  const logger = app.get(Logger);
  // Instances with different time zone rules can disagree about when a day starts.
  logger.info({ node: process.versions.node, tz: process.versions.tz }, 'starting');
  const stopSignal = new Promise<NodeJS.Signals>((resolve) => {
    // Not `once`: a terminal and npm each send Ctrl-C, and the second must not cut the stop short.
    process.on('SIGTERM', resolve).on('SIGINT', resolve).on('SIGHUP', resolve);
  });
  const runUntilStopped = async (server: Server): Promise<void> => {
    logger.info({ signal: await stopSignal }, 'stopping');
    setTimeout(() => server.closeAllConnections(), DRAIN_TIMEOUT_MS).unref();
  };

  const metricsAddress = await telemetry.listen(logger);
  if (metricsAddress) print([`Metrics are at ${metricsAddress}`]);
  if (config.tenants.length === 0) {
    await app.get(Lifecycle).openDatabase(config, options);
    await startAlone(app, config);
    return runUntilStopped(app.getHttpServer());
  }
  await withTenants(app, config, { ...options, telemetry }, async (tenants) => {
    const router = new TenantRouter(tenants, logger);
    try {
      await startTenants(router, tenants, config);
      await runUntilStopped(router.server);
    } finally {
      await router.close();
    }
  });
}

export async function listen(app: NestFastifyApplication, config: Config): Promise<void> {
  await app.listen(config.port, config.host).catch(cannotListen(config));
}

async function startAlone(app: NestFastifyApplication, config: Config): Promise<void> {
  await listen(app, config);
  const address = await app.getUrl();
  const notes = await startWork(app, config, app.getHttpServer());
  print([`Adtill is listening at ${address} (API reference: ${address}/docs)`, ...notes]);
}

async function startTenants(
  router: TenantRouter,
  tenants: readonly OpenTenant[],
  config: Config,
): Promise<void> {
  const address = await router.listen(config.port, config.host).catch(cannotListen(config));
  // One by one, so that a failure loses no key that was made before it.
  for (const { name, publicUrl, app } of tenants) {
    const notes = await startWork(app, config, router.server);
    print([`Tenant ${name} is at ${publicUrl}`, ...notes.map((note) => `  ${note}`)]);
  }
  print([`Adtill is listening at ${address} (the Host header picks the tenant)`]);
}

/** Gives what the operator must be told. Call it once listening: a key can be shown just once. */
async function startWork(
  app: NestFastifyApplication,
  config: Config,
  server: Server,
): Promise<string[]> {
  const isMigrated = async (): Promise<boolean> => (await app.get(Migrator).pending()).length === 0;
  if (await isMigrated()) return begin(app, config, server);
  app.get(Jobs).runWhen(isMigrated, async () => print(await begin(app, config, server)));
  return ['The database is not up to date: run adtill migrate, or start with --migrate.'];
}

async function begin(
  app: NestFastifyApplication,
  config: Config,
  server: Server,
): Promise<string[]> {
  app.get(Jobs).start();
  app.get(Queue).start();
  if (!config.contexts.includes('identity')) return [];
  const identity = app.get(IdentityPort);
  const firstKey = await identity.createFirstAdminKey();
  const firstLink = await identity.createFirstAdminLink((server.address() as AddressInfo).port);
  const notes = [];
  if (firstKey) notes.push(`First admin key, shown this once: ${firstKey}`);
  if (firstLink) notes.push(`Make the first admin user, within a day, at: ${firstLink}`);
  return notes;
}

function cannotListen({ host, port }: Config): (cause: unknown) => never {
  return (cause) => {
    throw new Error(`Cannot listen at HOST ${host} and PORT ${port}: ${String(cause)}`, { cause });
  };
}

function cannotSpool(cause: unknown): never {
  const need = 'ADTILL_DATA_DIR must be a folder that Adtill can write to, for the spool of links';
  throw new Error(`${need}: ${String(cause)}`, { cause });
}

function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}
