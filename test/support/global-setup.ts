import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
// Jest applies no path aliases to this file.
import { cleanUpAfterExit } from '../../apps/cli/src/private-postgres/clean-up';
import { Cluster } from '../../apps/cli/src/private-postgres/cluster';
import { ensureBinaries } from '../../apps/cli/src/private-postgres/install';
import { offerChromium } from './chromium';
import { offerPgBouncer } from './pgbouncer';
import { offerNatsServer } from './nats-server';

/** Starts one throwaway PostgreSQL for this run. Specs get a database on it from `@test/postgres`. */
export default async function globalSetup(): Promise<void> {
  const binDir = await ensureBinaries(undefined, console.error);
  await offerChromium();
  await offerPgBouncer();
  await offerNatsServer();
  const root = mkdtempSync(join(tmpdir(), 'adtill-test-'));
  const cluster = new Cluster(join(root, 'postgres'), {
    binDir,
    settings: {
      fsync: 'off',
      shared_buffers: '128MB',
      max_connections: '300',
      // Neither UTC nor the tests' own zone, as on a server that somebody else set up.
      timezone: 'Asia/Kathmandu',
    },
  });
  cleanUpAfterExit(root, join(cluster.folder, 'data', 'postmaster.pid'));
  await cluster.init();
  await cluster.start();

  process.env.TEST_POSTGRES_URL = cluster.url('postgres');
  process.env.TEST_DATA_DIR = join(root, 'data');
  Object.assign(globalThis, { testPostgres: { cluster, root } });
}
