import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cleanUpAfterExit, Cluster } from '@adtill/platform';
import { ADMIN_KEY, ApiClient } from '@test/api-client';
import { startServer } from '@test/cli';
import { DatabaseProxy } from '@test/database-proxy';
import { Client } from 'pg';
import { ensureBinaries } from '../../libs/platform/src/private-postgres/install';

/** Two server processes, and behind a proxy a PostgreSQL of their own with fsync on. */
export async function deploy() {
  const root = mkdtempSync(join(tmpdir(), 'adtill-faults-'));
  const cluster = new Cluster(join(root, 'postgres'), {
    binDir: await ensureBinaries(undefined, console.error),
    settings: { shared_buffers: '64MB' },
  });
  cleanUpAfterExit(root, join(cluster.folder, 'data', 'postmaster.pid'));
  await cluster.init();
  await cluster.start();
  await cluster.execute('CREATE DATABASE adtill');
  const proxy = await DatabaseProxy.before(cluster.url('adtill'));
  const env = { DATABASE_URL: proxy.url, ADTILL_ADMIN_KEY: ADMIN_KEY, LOG_LEVEL: 'error' };
  const servers = await Promise.all([startServer(env), startServer(env)]);
  const killed: (typeof servers)[number][] = [];
  return {
    cluster,
    proxy,
    env,
    servers,
    killed,
    errorsLogged: () =>
      [...killed, ...servers].flatMap(({ output }) =>
        output.stderr.split('\n').filter((line) => line.includes('"request failed"')),
      ),
    api: (server: number) => new ApiClient(servers[server]!.url),
    /** Goes round the proxy. */
    sql: async (text: string) => {
      const client = new Client(cluster.url('adtill'));
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    stop: async () => {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')));
      await proxy.stop();
      await cluster.stop('immediate');
      rmSync(root, { recursive: true, force: true });
    },
  };
}

export type Deployment = Awaited<ReturnType<typeof deploy>>;
