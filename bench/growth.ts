import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { batches, singles } from './loads';
import type { Bench } from './main';
import { drive, interleave, median, type Load } from './measure';
import type { Stage } from './stage';

const IMPORTED_ROWS = 5_000_000;

const storedEvents = async (stage: Stage) =>
  Number(await stage.one('SELECT coalesce(sum(impressions), 0) FROM billing.daily_totals'));

async function fillTo(count: number, { stage }: Bench, campaigns: string[]) {
  while ((await storedEvents(stage)) < count) await drive(stage, batches(campaigns), 1);
}

/** The growth of every table and index of billing, so postings and totals count too. */
export async function benchDisk({ stage, card, hot, spread }: Bench) {
  const bytes = async () =>
    Number(
      await stage.one(`
        SELECT sum(pg_total_relation_size(oid)) FROM pg_class WHERE relnamespace = 'billing'::regnamespace AND relkind = 'r'`),
    );
  async function bytesForAnEvent(count: number, load: Load) {
    const [bytesBefore, before] = [await bytes(), await storedEvents(stage)];
    while ((await storedEvents(stage)) < before + count) await drive(stage, load, 1);
    return ((await bytes()) - bytesBefore) / ((await storedEvents(stage)) - before);
  }
  const inBatch = await bytesForAnEvent(1_000_000, batches(hot));
  card.under('Bytes on disk for an event in a batch', inBatch, 220);
  // So few requests at a time hardly ever name one campaign twice, so each event has its own posting.
  const oneByOne = { ...singles(spread), connections: 32 };
  // Rows that are rewritten take more room until autovacuum has been round once, and no more after that.
  await bytesForAnEvent(200_000, oneByOne);
  const alone = await bytesForAnEvent(200_000, oneByOne);
  card.under('Bytes on disk for an event alone, with its posting', alone, 450);
}

/** Writes and reads once at least `count` events are stored. */
export async function measureAt(count: number, bench: Bench) {
  const { stage, hot, spread, seconds } = bench;
  await fillTo(count, bench, spread);
  // So that the ledger's page is full at both sizes.
  await drive(stage, singles(hot), seconds);
  const { advertiser_id: advertiser } = await stage.admin.campaign(hot[0]!);
  const read = (path: string, expected: string) => () =>
    drive(stage, { path, expected, connections: 1, size: 1, key: stage.admin.key! }, seconds / 3);
  const reads = {
    'a campaign': read(`/campaigns/${hot[0]}`, 'spend_total'),
    'an account': read(`/advertisers/${advertiser}/account`, 'balance'),
    'a ledger page': read(`/advertisers/${advertiser}/ledger?order=desc`, 'balance_after'),
  };
  for (const warmUp of Object.values(reads)) await warmUp();
  // Long enough to span a checkpoint, but short enough not to double a small table.
  const span = count > 1_000_000 ? seconds * 2 : seconds / 2;
  const writes = {
    hot: () => drive(stage, batches(hot), span),
    spread: () => drive(stage, batches(spread), span),
  };
  return { reads: await interleave(reads, 3), writes: await interleave(writes, 3) };
}

export async function benchGrowth(bench: Bench, small: Awaited<ReturnType<typeof measureAt>>) {
  const large = await measureAt(10_000_000, bench);
  for (const name of ['hot', 'spread'] as const) {
    bench.card.add({ [`Batches, ${name}, 10 million stored`]: large.writes[name] });
    bench.card.atLeast(
      `Batches, ${name}, 10 million ÷ 1 million stored`,
      large.writes[name].rate / small.writes[name].rate,
      0.5,
    );
  }
  for (const name of Object.keys(large.reads) as (keyof typeof large.reads)[]) {
    // "No slower", with a tenth's allowance for the noise between two moments of a run.
    bench.card.under(
      `Time to read ${name}, 10 million ÷ 1 million`,
      large.reads[name].p50Ms / small.reads[name].p50Ms,
      1.1,
    );
  }
}

/** The table grows meanwhile, so the import is held against the HTTP rate before and after it. */
export async function benchImport({ stage, card, hot, seconds }: Bench) {
  const httpRate = async () => {
    const rates = [];
    for (let round = 0; round < 3; round++)
      rates.push((await drive(stage, batches(hot), seconds / 2)).rate);
    return median(rates);
  };
  const before = await httpRate();
  const { rate, peakBytes } = await importEvents(stage, hot[0]!, IMPORTED_ROWS);
  card.atLeast(
    `Import of 5 million rows (${Math.round(rate).toLocaleString('en')} a second) ÷ HTTP, hot`,
    rate / ((before + (await httpRate())) / 2),
    0.7,
  );
  card.under('Import, peak MB', peakBytes / 1e6, 400);
}

export async function importEvents(stage: Stage, campaign: string, rows: number) {
  const file = join(stage.folder, 'events.csv');
  await pipeline(logOf(campaign, rows), createWriteStream(file));
  const start = performance.now();
  const { stdout, peakBytes } = await stage.cli(['import', 'events', file, '--json']);
  if (JSON.parse(stdout).recorded !== rows) throw new Error(`The import said ${stdout}`);
  return { rate: rows / ((performance.now() - start) / 1000), peakBytes };
}

function* logOf(campaign: string, rows: number) {
  yield 'id,campaign_id,kind,occurred_at\n';
  const start = Date.now() - rows;
  for (let row = 0; row < rows; row += 1_000) {
    const line = (_: unknown, offset: number) =>
      `${randomUUID()},${campaign},impression,${new Date(start + row + offset).toISOString()}\n`;
    yield Array.from({ length: 1_000 }, line).join('');
  }
}
