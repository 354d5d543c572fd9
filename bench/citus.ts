import { createCitusDatabase } from '../test/support/citus';
import { compare, type Cases } from './compare';
import { batches, duplicates, singles } from './loads';
import type { Bench } from './main';
import { drive, repeat } from './measure';
import { createCampaigns, setStage, type Stage } from './stage';

/**
 * Two databases on the cluster at `--citus`: one is distributed, and the other stays whole on the
 * coordinator. So the same build runs on the same servers, and only the layout differs.
 */
export async function benchCitus({ citus, card, rounds, seconds }: Bench) {
  if (!citus) return console.error('  left out; give --citus with the URL of a coordinator');
  const [whole, distributed] = [await open(citus, 'migrate'), await open(citus, 'distribute')];
  try {
    await compare(
      {
        'on the coordinator alone': await casesOn(whole, seconds),
        distributed: await casesOn(distributed, seconds),
      },
      card,
      rounds,
    );
    for (const [name, { stage }] of Object.entries({ whole, distributed })) {
      const micros = await coordinatorMicros(stage, await createCampaigns(stage, 100, 10));
      card.note(`Coordinator’s CPU for an event in a spread batch, µs, ${name}`, micros);
    }
    const { status, stdout } = await distributed.stage.cli(['verify']);
    if (status !== 0) throw new Error(stdout);
  } finally {
    for (const { clear } of [whole, distributed]) await clear();
  }
}

/** More workers cannot take this part, so it bounds what they can gain. The coordinator must run on Linux. */
async function coordinatorMicros(stage: Stage, campaigns: string[]) {
  const nanosByBackend = async () => {
    const { rows } = await stage.pool.query(`
      SELECT pid, split_part(pg_read_file('/proc/' || pid || '/schedstat', 0, 99, true), ' ', 1)::float8 AS nanos
      FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'Adtill'`);
    return new Map<number, number>(rows.map(({ pid, nanos }) => [pid, nanos]));
  };
  const load = batches(campaigns);
  await drive(stage, load, 1);
  const before = await nanosByBackend();
  let events = 0;
  await drive(stage, { ...load, body: () => ((events += load.size), load.body!()) }, 3);
  let nanos = 0;
  for (const [pid, total] of await nanosByBackend()) nanos += total - (before.get(pid) ?? 0);
  return nanos / 1_000 / events;
}

async function open(cluster: string, command: string) {
  const database = await createCitusDatabase(cluster);
  const stage = await setStage({ given: { url: database.url, command } });
  return { stage, clear: () => stage.clear().then(database.drop) };
}

async function casesOn(
  { stage }: Awaited<ReturnType<typeof open>>,
  seconds: number,
): Promise<Cases> {
  const [hot, spread] = [await createCampaigns(stage, 1, 1), await createCampaigns(stage, 100, 10)];
  const repeated = await duplicates(stage, spread);
  const today = new Date().toISOString().slice(0, 10);
  const report = `/reports/spend?group_by=campaign&campaign_id=${spread[0]}&from=${today}&to=${today}`;
  const reports = () => repeat([() => stage.admin.ok('GET', report)], 1, seconds);
  return {
    'Batches, hot': () => drive(stage, batches(hot), seconds),
    'Batches, spread': () => drive(stage, batches(spread), seconds),
    'Duplicates, spread': () => drive(stage, repeated, seconds),
    'One event a request, hot': () => drive(stage, singles(hot), seconds),
    'One event a request, spread': () => drive(stage, singles(spread), seconds),
    'A campaign’s report': reports,
    'Batches, spread, beside reports': async () =>
      (await Promise.all([drive(stage, batches(spread), seconds), reports()]))[0],
  };
}
