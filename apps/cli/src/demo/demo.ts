import { createApp, Lifecycle, readConfig, type Config } from '@adtill/api';
import { Jobs, Logger } from '@adtill/platform';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { privateDatabase } from '../private-database';
import { cleanUpAfterExit } from '../private-postgres';
import { listen } from '../serve';
import { FERNWICK } from './advertiser-plans';
import { DemoClient } from './demo-client';
import { DemoClock } from './demo-clock';
import { playHistory } from './history';
import { servePictures } from './pictures';
import { Shop } from './shop';

const PAGE_VIEW_INTERVAL_MS = 500;

/** Only where to listen is taken over, so that no setting can lead the demo to real data. */
export function demoSettings({ HOST, PORT }: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { HOST, PORT, LOG_LEVEL: 'warn' };
}

/** Returns when the process is told to stop, and leaves nothing behind. */
export async function demo(): Promise<void> {
  const stop = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => stop.abort());

  const dataDir = await mkdtemp(join(tmpdir(), 'adtill-demo-'));
  cleanUpAfterExit(dataDir, join(dataDir, 'postgres', 'data', 'postmaster.pid'));
  const adminKey = randomBytes(24).toString('hex');
  const config = { ...readConfig(demoSettings(process.env)), dataDir, adminKey };
  const clock = new DemoClock();
  const app = await createApp(config, { clock, privateDatabase });
  try {
    await run(app, config, new DemoClient(app, adminKey), clock, stop.signal);
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    // Nothing is worth draining, and an open browser tab would hold up the stop.
    app.getHttpServer().closeAllConnections();
    await app.close();
    await rm(dataDir, { recursive: true, force: true });
  }
}

async function run(
  app: NestFastifyApplication,
  config: Config,
  admin: DemoClient,
  clock: DemoClock,
  signal: AbortSignal,
): Promise<void> {
  servePictures(app);
  // First, so that a port in use is reported at once.
  await listen(app, config);
  await app.get(Lifecycle).openDatabase(config, { migrate: true });
  process.stderr.write('Billing three months of a made-up marketplace…\n');
  const marketplace = await playHistory(admin, await app.getUrl(), clock, signal);
  const operator = await createUser(admin, {
    name: 'Demo operator',
    email: 'operator@lanternmarkt.example',
    role: 'admin',
  });
  const advertiser = await createUser(admin, {
    name: 'Fernwick marketing',
    email: `marketing@${FERNWICK.domain}`,
    role: 'manager',
    advertiser_id: marketplace.advertisers.get(FERNWICK),
  });
  app.get(Jobs).start();
  await marketplace.shop.open(signal);

  const lines = [
    `The demo is running at ${await app.getUrl()}`,
    '',
    `  Operator    ${operator}`,
    `  Advertiser  ${advertiser}`,
    `  API key     ${config.adminKey}`,
    '',
    'Ctrl-C stops it and deletes its database.',
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
  await keepShopping(marketplace.shop, app.get(Logger), signal);
}

/** Gives the email address and the password. */
async function createUser(
  admin: DemoClient,
  user: { email: string } & Record<string, unknown>,
): Promise<string> {
  const { link } = await admin.post<{ link: { url: string } }>('users', user);
  const password = randomBytes(8).toString('hex');
  await admin.post('welcome/redeem', { token: new URL(link.url).hash.slice(1), password });
  return `${user.email.padEnd(31)}password ${password}`;
}

async function keepShopping(shop: Shop, logger: Logger, signal: AbortSignal): Promise<never> {
  for (;;) {
    await shop.showPage().catch((err: unknown) => logger.warn({ err }, 'demo traffic failed'));
    await sleep(PAGE_VIEW_INTERVAL_MS, undefined, { signal });
  }
}
