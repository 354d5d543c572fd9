import { readFileSync } from 'node:fs';
import { Client } from 'pg';
import { addImpressions, randomIds } from '../test/release/many-events';
import { RECEIVER, RELEASES } from '../test/release/releases';
import type { Bench } from './main';
import type { Stage } from './stage';

/** `adtill migrate` on the first release's database, with ten times as many events in the second run. */
export async function benchMigration({ stage, card, events }: Bench) {
  const small = await migrate(stage, events / 10);
  const large = await migrate(stage, events);
  const name = `Migrating ${events.toLocaleString('en')} events`;
  card.note(`${name}, seconds`, large.seconds);
  card.note(`${name}, lines of progress`, large.progressLines);
  card.under(`${name} ÷ a tenth, time`, large.seconds / small.seconds, 12);
  card.under(
    `${name} ÷ a tenth, peak memory (${Math.round(large.peakBytes / 1e6)} MB)`,
    large.peakBytes / small.peakBytes,
    1.2,
  );
}

async function migrate(stage: Stage, events: number) {
  const url = new URL(stage.databaseUrl);
  url.pathname = '/released';
  await stage.pool.query('CREATE DATABASE released');
  const client = new Client(url.href);
  await client.connect();
  await client.query(RELEASES.find(({ folder }) => folder === 'format-1')!.dump(RECEIVER));
  await client.query(addImpressions(randomIds(events)));
  await client.query('VACUUM ANALYZE');
  await client.end();

  const progressLines = () => readFileSync(stage.logFile, 'utf8').split('Migrating: ').length;
  const linesBefore = progressLines();
  const start = performance.now();
  const migrated = await stage.cli(['migrate'], { DATABASE_URL: url.href });
  const seconds = (performance.now() - start) / 1000;
  const verified = await stage.cli(['verify'], { DATABASE_URL: url.href });
  if (migrated.status !== 0 || verified.status !== 0)
    throw new Error(`The migration failed: ${migrated.stdout} ${verified.stdout}`);
  await stage.pool.query('DROP DATABASE released');
  return { seconds, peakBytes: migrated.peakBytes, progressLines: progressLines() - linesBefore };
}
