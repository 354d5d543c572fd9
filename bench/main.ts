import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { benchAgainst } from './against';
import { benchArchive } from './archive';
import { benchAuctions } from './auctions';
import { benchBacklog } from './backlog';
import { createBaselineTables } from './baselines';
import { benchBatches, benchSingles } from './charging';
import { benchCitus } from './citus';
import { benchClosing } from './closing';
import { benchConsole } from './console';
import { benchDocuments } from './documents';
import { benchDisk, benchGrowth, benchImport, measureAt } from './growth';
import { benchHistory } from './history';
import { benchHolds } from './holds';
import { benchLinks } from './links';
import { benchMigration } from './migration';
import { benchPurchases } from './purchases';
import { benchQueue } from './queue';
import { benchReversal } from './reversal';
import { Scorecard } from './scorecard';
import { benchEligibility } from './serving';
import { createCampaigns, setStage, type Stage } from './stage';

export interface Bench {
  stage: Stage;
  card: Scorecard;
  /** One campaign. */
  hot: string[];
  /** 1,000 campaigns of 100 advertisers. */
  spread: string[];
  rounds: number;
  seconds: number;
  /** How many the larger run of `closing` has. */
  advertisers: number;
  /** How many `auctions` has, a multiple of 500. */
  items: number;
  /** How many events `reversal` takes back. */
  reversed: number;
  /** How many messages the longer `backlog` has. */
  waiting: number;
  /** How many the larger run of `migration` has. `archive` has a tenth. */
  events: number;
  /** The coordinator of a cluster, for `citus`. */
  citus: string | undefined;
  /** The folder of another checkout, for `against`. */
  against: string | undefined;
}

/** In the order they run. `disk` and the first `growth` need the database small. */
function partsOf(bench: Bench) {
  let small: Awaited<ReturnType<typeof measureAt>>;
  return [
    // First those with a database of their own, while no large one is being vacuumed beside it.
    { name: 'closing', run: () => benchClosing(bench) },
    { name: 'reversal', run: () => benchReversal(bench) },
    { name: 'backlog', run: () => benchBacklog(bench) },
    { name: 'auctions', run: () => benchAuctions(bench) },
    { name: 'citus', run: () => benchCitus(bench) },
    { name: 'against', run: () => benchAgainst(bench) },
    { name: 'holds', run: () => benchHolds(bench) },
    { name: 'console', run: () => benchConsole(bench) },
    { name: 'history', run: () => benchHistory(bench) },
    { name: 'migration', run: () => benchMigration(bench) },
    { name: 'archive', run: () => benchArchive(bench) },
    { name: 'disk', run: () => benchDisk(bench) },
    { name: 'growth', run: async () => void (small = await measureAt(1_000_000, bench)) },
    { name: 'batches', run: () => benchBatches(bench) },
    { name: 'singles', run: () => benchSingles(bench) },
    { name: 'links', run: () => benchLinks(bench) },
    { name: 'queue', run: () => benchQueue(bench) },
    { name: 'eligibility', run: () => benchEligibility(bench) },
    { name: 'purchases', run: () => benchPurchases(bench) },
    { name: 'documents', run: () => benchDocuments(bench) },
    { name: 'import', run: () => benchImport(bench) },
    { name: 'growth', run: () => benchGrowth(bench, small) },
  ];
}

async function main() {
  const { values, positionals: chosen } = parseArgs({
    allowPositionals: true,
    options: {
      citus: { type: 'string' },
      against: { type: 'string' },
      rounds: { type: 'string', default: '5' },
      seconds: { type: 'string', default: '2' },
      advertisers: { type: 'string', default: '10000' },
      waiting: { type: 'string', default: '50000' },
      reversed: { type: 'string', default: '2500000' },
      items: { type: 'string', default: '1000000' },
      events: { type: 'string', default: '10000000' },
    },
  });
  const stage = await setStage();
  try {
    await createBaselineTables(stage);
    const bench = {
      stage,
      card: new Scorecard(),
      hot: await createCampaigns(stage, 1, 1),
      spread: await createCampaigns(stage, 100, 10),
      citus: values.citus,
      against: values.against,
      rounds: Number(values.rounds),
      seconds: Number(values.seconds),
      advertisers: Number(values.advertisers),
      waiting: Number(values.waiting),
      reversed: Number(values.reversed),
      items: Number(values.items),
      events: Number(values.events),
    };
    for (const { name, run } of partsOf(bench)) {
      if (chosen.length > 0 && !chosen.includes(name)) continue;
      console.error(`${name}…`);
      await run();
    }
    bench.card.under('Server, peak MB', (await stage.stopServer()).peakBytes / 1e6, 400);
    const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB`;
    const versions = `Node.js ${process.versions.node}, PostgreSQL ${await stage.one('SHOW server_version')}`;
    console.log(
      `${machine}, ${versions}, fsync ${await stage.one('SHOW fsync')}\n\n${bench.card}\n`,
    );
    const verified = await stage.cli(['verify']);
    console.log(verified.stdout);
    process.exitCode = verified.status;
  } finally {
    await stage.clear();
  }
}

void main();
