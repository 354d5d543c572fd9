import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startReceiver } from '@test/activity';
import { createDatabase } from '@test/postgres';
import { startSmtp } from '@test/smtp';
import { Client } from 'pg';
import type { Settings } from './build';
import { MAIL_SERVER, STRIPE_API } from './releases';
import { startSavedStripe } from './saved-stripe';

/** What a build needs around it: a database, a data folder, a webhook receiver, a mail server and Stripe. */
export async function startSurroundings() {
  const database = await createDatabase();
  const dataDir = mkdtempSync(join(tmpdir(), 'adtill-release-'));
  const receiver = await startReceiver();
  const smtp = await startSmtp();
  const stripe = await startSavedStripe();
  const settings = {
    DATABASE_URL: database.url,
    ADTILL_DATA_DIR: dataDir,
    ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true',
  };
  const addresses: Settings = {
    [MAIL_SERVER]: smtp.settings.SMTP_URL,
    [STRIPE_API]: stripe.apiUrl,
  };
  return {
    receiver,
    smtp,
    stripe,
    receiverOrigin: new URL(receiver.url).origin,
    settings,
    /** Those of a recorded installation, to run it here. */
    settingsFor: (recorded: Settings): Settings => ({
      ...Object.fromEntries(
        Object.entries(recorded).map(([name, value]) => [name, addresses[value] ?? value]),
      ),
      ...settings,
    }),
    sql: async (statements: string) => {
      const client = new Client(database.url);
      await client.connect();
      return (await client.query(statements).finally(() => client.end())).rows;
    },
    stop: async () => {
      receiver.stop();
      stripe.stop();
      await smtp.stop();
      rmSync(dataDir, { recursive: true });
      await database.drop();
    },
  };
}

export type Surroundings = Awaited<ReturnType<typeof startSurroundings>>;
