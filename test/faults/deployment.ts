import { ADMIN_KEY, ApiClient } from '@test/api-client';
import { startServer } from '@test/cli';
import { DatabaseProxy } from '@test/database-proxy';
import { newDataDir } from '@test/spool';
import { startPrimaryAndStandby } from '@test/standby';
import { startStripe } from '@test/stripe';
import { Client } from 'pg';

/**
 * Two server processes on one data folder, and behind a proxy a PostgreSQL of their own with fsync
 * on, and its standby.
 */
export async function deploy() {
  const database = await startPrimaryAndStandby({
    shared_buffers: '64MB',
    wal_keep_size: '1GB',
    wal_retrieve_retry_interval: '100ms',
  });
  await database.primary.execute('CREATE DATABASE adtill');
  const proxy = await DatabaseProxy.before(database.primary.url('adtill'));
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
    sql: async (text: string) => {
      const client = new Client(database.primary.url('adtill'));
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    stop: async () => {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')));
      stripe.stop();
      await proxy.stop();
      await database.stop();
    },
  };
}

export type Deployment = Awaited<ReturnType<typeof deploy>>;
