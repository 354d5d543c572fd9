import { createApp, isLeftOut, Lifecycle, readConfig } from '@adtill/api';
import { BillingPort } from '@adtill/billing';
import { CatalogPort } from '@adtill/catalog';
import { PaymentsPort } from '@adtill/payments';
import { createLogger, Distributor, type PlatformOptions } from '@adtill/platform';
import { Pool } from 'pg';
import { ADMIN_KEY, ApiClient } from './api-client';
import { IS_ON_CITUS } from './citus';
import { createDatabase } from './postgres';

export class FakeClock {
  private ms: number;

  constructor(start: string) {
    this.ms = Date.parse(start);
  }

  now() {
    return new Date(this.ms);
  }

  set(instant: string) {
    this.ms = Date.parse(instant);
  }

  advance(ms: number) {
    this.ms += ms;
  }
}

/** The whole application, in this process, on a migrated database of its own. */
export async function startApp(
  overrides: Partial<PlatformOptions> = {},
  settings: Record<string, string> = {},
  { newDatabase = createDatabase, isDistributed = IS_ON_CITUS } = {},
) {
  const database = await newDatabase();
  const env = {
    DATABASE_URL: database.url,
    ADTILL_ADMIN_KEY: ADMIN_KEY,
    ADTILL_DATA_DIR: process.env.TEST_DATA_DIR!,
    ...settings,
  };
  const config = readConfig(env);
  const nest = await createApp(config, { logger: createLogger('error'), ...overrides });
  await nest.get(Lifecycle).openDatabase(config, { migrate: true });
  if (isDistributed) await nest.get(Distributor).distribute(4);
  await nest.listen(0, '127.0.0.1');
  const url = await nest.getUrl();
  const pool = new Pool({ connectionString: database.url, max: 3 }).on('error', () => {});
  return {
    nest,
    url,
    /** Points a CLI command or a second server at the same database. */
    env,
    api: new ApiClient(url),
    /** A connection that the application knows nothing of. */
    pool,
    sql: async (text: string, values?: unknown[]) => (await pool.query(text, values)).rows,
    /** Runs statements past the triggers and foreign keys, which are off for a replica. */
    tamper: async (statements: string) => {
      const client = await pool.connect();
      try {
        // Apart, because Citus sends its workers the whole text that holds a SET LOCAL.
        await client.query(`BEGIN; SET LOCAL citus.propagate_set_commands = 'local'`);
        await client.query('SET LOCAL session_replication_role = replica');
        await client.query(statements);
      } finally {
        await client.query('COMMIT').finally(() => client.release());
      }
    },
    verify: async () => [
      ...(await nest.get(BillingPort).verify()),
      ...(await nest.get(CatalogPort).verify()),
      ...(isLeftOut(config, 'payments') ? [] : await nest.get(PaymentsPort).verify()),
    ],
    stop: async () => {
      await nest.close();
      await pool.end();
      await database.drop();
    },
  };
}

export type TestApp = Awaited<ReturnType<typeof startApp>>;

/** One application for the tests of a file. Its fields are there once the first test starts. */
export function useApp(
  overrides: Partial<PlatformOptions> = {},
  settings: Record<string, string> = {},
) {
  const app = {} as TestApp;
  beforeAll(async () => void Object.assign(app, await startApp(overrides, settings)));
  afterAll(() => app.stop());
  return app;
}
