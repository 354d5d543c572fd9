import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startReceiver } from '@test/activity';
import { createDatabase } from '@test/postgres';
import { Client } from 'pg';

/** What a build needs around it: a database, a data folder and a webhook receiver. */
export async function startSurroundings() {
  const database = await createDatabase();
  const dataDir = mkdtempSync(join(tmpdir(), 'adtill-release-'));
  const receiver = await startReceiver();
  return {
    receiver,
    receiverOrigin: new URL(receiver.url).origin,
    settings: {
      DATABASE_URL: database.url,
      ADTILL_DATA_DIR: dataDir,
      ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true',
    },
    sql: async (statements: string) => {
      const client = new Client(database.url);
      await client.connect();
      return (await client.query(statements).finally(() => client.end())).rows;
    },
    stop: async () => {
      receiver.stop();
      rmSync(dataDir, { recursive: true });
      await database.drop();
    },
  };
}

export type Surroundings = Awaited<ReturnType<typeof startSurroundings>>;
