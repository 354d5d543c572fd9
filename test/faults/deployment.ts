import { ADMIN_KEY, ApiClient } from '@test/api-client';
import { IS_ON_CITUS, queryAt } from '@test/citus';
import { runCli, startServer } from '@test/cli';
import { DatabaseProxy } from '@test/database-proxy';
import { createDatabase } from '@test/postgres';
import { newDataDir } from '@test/spool';
import { startPrimaryAndStandby } from '@test/standby';
import { startStripe } from '@test/stripe';

/** A PostgreSQL of its own with fsync on, and its standby. */
async function startPair() {
  const pair = await startPrimaryAndStandby({
    shared_buffers: '64MB',
    wal_keep_size: '1GB',
    wal_retrieve_retry_interval: '100ms',
  });
  await pair.primary.execute('CREATE DATABASE adtill');
  return { pair, url: () => pair.primary.url('adtill'), stop: () => pair.stop() };
}

async function distributeOnCluster() {
  const { url, drop } = await createDatabase();
  const { status, stderr } = await runCli(['distribute', '--shards', '4'], { DATABASE_URL: url });
  if (status !== 0) throw new Error(stderr);
  return { pair: undefined, url: () => url, stop: drop };
}

/** Two server processes on one data folder, and their database behind a proxy. */
export async function deploy() {
  const database = await (IS_ON_CITUS ? distributeOnCluster() : startPair());
  const proxy = await DatabaseProxy.before(database.url());
  const stripe = await startStripe();
  const env = {
    ...stripe.settings,
    DATABASE_URL: proxy.url,
    ADTILL_ADMIN_KEY: ADMIN_KEY,
    ADTILL_DATA_DIR: newDataDir(),
    LOG_LEVEL: 'error',
  };
  const servers = await Promise.all([startServer(env), startServer(env)]);
  const killed: (typeof servers)[number][] = [];

  return {
    database,
    proxy,
    stripe,
    env,
    servers,
    killed,
    errorsLogged: () =>
      [...killed, ...servers].flatMap(({ output }) =>
        output.stderr
          .split('\n')
          .filter((line) => /"(request failed|spool file damaged)"/.test(line)),
      ),
    api: (server: number) => new ApiClient(servers[server]!.url),
    /** Goes round the proxy. */
    sql: (text: string) => queryAt(database.url(), text),
    stop: async () => {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')));
      stripe.stop();
      await proxy.stop();
      await database.stop();
    },
  };
}

export type Deployment = Awaited<ReturnType<typeof deploy>>;
