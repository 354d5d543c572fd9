import { createCitusDatabase } from '../test/support/citus';
import { batches, duplicates, singles } from './loads';
import type { Bench } from './main';
import { drive, interleave, repeat, type Sample } from './measure';
import { createCampaigns, setStage } from './stage';

/**
 * Two databases on the cluster at `--citus`: one is distributed, and the other stays whole on the
 * coordinator. So the same build runs on the same servers, and only the layout differs.
 */
export async function benchCitus({ citus, card, rounds, seconds }: Bench) {
  if (!citus) return console.error('  left out; give --citus with the URL of a coordinator');
  const [whole, distributed] = [await open(citus, 'migrate'), await open(citus, 'distribute')];
  try {
    const cases = {
      whole: await casesOn(whole, seconds),
      distributed: await casesOn(distributed, seconds),
    };
    const names = Object.keys(cases.whole);
    const got = await interleave(
      Object.fromEntries(
        names.flatMap((name) => [
          [`${name}, on the coordinator alone`, cases.whole[name]!],
          [`${name}, distributed`, cases.distributed[name]!],
        ]),
      ),
      rounds,
    );
    card.add(got);
    for (const name of names) {
      const ratio =
        got[`${name}, distributed`]!.rate / got[`${name}, on the coordinator alone`]!.rate;
      card.note(`${name}, distributed ÷ alone`, ratio);
    }
    const { status, stdout } = await distributed.stage.cli(['verify']);
    if (status !== 0) throw new Error(stdout);
  } finally {
    for (const { clear } of [whole, distributed]) await clear();
  }
}

async function open(cluster: string, command: string) {
  const database = await createCitusDatabase(cluster);
  const stage = await setStage({ url: database.url, command });
  return { stage, clear: () => stage.clear().then(database.drop) };
}

async function casesOn(
  { stage }: Awaited<ReturnType<typeof open>>,
  seconds: number,
): Promise<Record<string, () => Promise<Sample>>> {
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
