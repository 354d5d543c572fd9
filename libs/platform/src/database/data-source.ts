import { defaults, TypeOverrides, types, type ClientBase, type PoolConfig } from 'pg';
import type { DataSourceOptions, EntitySchema } from 'typeorm';
import { setUpSession } from './session';
import type { DatabaseSettings } from './settings';
import { checkWritable } from './writable';

// Otherwise pg writes a Date in the process's zone, whose old offsets it rounds to the minute.
defaults.parseInputDatesAsUTC = true;

const PARSERS = new TypeOverrides();
// Otherwise a date comes back as local midnight, which is a day off in some zones.
PARSERS.setTypeParser(types.builtins.DATE, (text: string) => text);
// Several times as fast as pg's parser, which also serves years that Adtill refuses.
PARSERS.setTypeParser(types.builtins.TIMESTAMPTZ, (text: string) => new Date(text));

/** How much longer than the server the client waits, for when the network has swallowed a reply. */
const REPLY_GRACE_MS = 5_000;

export function poolOptions(
  url: string,
  entities: EntitySchema[],
  settings: DatabaseSettings,
  server: 'primary' | 'replica',
): DataSourceOptions {
  const pool: PoolConfig & { onConnect: (client: ClientBase) => Promise<unknown> } = {
    types: PARSERS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    idleTimeoutMillis: 60_000,
    query_timeout: settings.statementTimeoutMs + REPLY_GRACE_MS,
    onConnect: async (client) => {
      if (server === 'primary') await checkWritable(client);
      await setUpSession(client, settings);
    },
  };
  return {
    ...connectionOptions(url, settings),
    ...(server === 'replica' && { connectTimeoutMS: settings.replica.answerTimeoutMs }),
    entities,
    poolSize: settings.poolSize,
    extra: pool,
  };
}

export function connectionOptions(
  url: string,
  settings: DatabaseSettings,
): {
  type: 'postgres';
  url: string;
  applicationName: string;
  connectTimeoutMS: number;
  installExtensions: false;
} {
  return {
    type: 'postgres',
    url,
    // Release 0.1.0 wrote it in lower case, which is how a migration sees that one still runs.
    applicationName: settings.tenant === null ? 'Adtill' : `Adtill ${settings.tenant}`,
    connectTimeoutMS: settings.connectTimeoutMs,
    installExtensions: false,
  };
}
