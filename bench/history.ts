import { setTimeout as sleep } from 'node:timers/promises';
import { addMonths, DAY_MS } from '@adtill/kernel';
import { ApiClient } from '../test/support/api-client';
import { prepareHistory, questionsAbout, type HistorySize } from '../test/support/history';
import { pastTrail } from '../test/support/past-trail';
import type { Bench } from './main';
import { median } from './measure';
import { setStage, type Stage } from './stage';

const TARGET = 1.5;
const ASKED_IN_A_ROUND = 5;
const NOW = new Date();
const TRAIL_ENTRIES_A_MONTH = 50_000;
const SINCE = `since=${new Date(NOW.getTime() - DAY_MS).toISOString()}`;
const TRAIL_QUESTIONS = {
  'the audit trail since a date': `/activity?${SINCE}`,
  'the audit trail of a subject since a date': `/activity?${SINCE}&subject_id=1`,
  'the audit trail of an action since a date': `/activity?${SINCE}&action=payment.changed`,
  'the audit trail of a rare subject': '/activity?subject_id=rare',
};

/** Asks the same questions of one month and of ten, in turn, so that a slow spell hits both. */
export async function benchHistory({ card, rounds, advertisers }: Bench) {
  const month = NOW.toISOString().slice(0, 7);
  const sizes = [1, 10].map((months) => ({
    month,
    months,
    advertisers: Math.ceil(advertisers / 25),
    moreClicks: Math.ceil(advertisers / 50),
  }));
  const stages = [await setStage(), await setStage()];
  try {
    for (const [place, stage] of stages.entries()) await fill(stage, sizes[place]!);
    const servers = [await stages[0]!.serve(), await stages[1]!.serve()];
    try {
      const works = stages.map((stage, place) => {
        const api = new ApiClient(servers[place]!.url);
        const questions = Object.entries(questionsAbout(sizes[place]!));
        return new Map([
          ...questions.map(([name, ask]) => [name, () => ask(api)] as const),
          ...Object.entries(TRAIL_QUESTIONS).map(
            ([name, path]) => [name, () => api.ok('GET', path)] as const,
          ),
          ['adtill verify --since last month', () => verify(stage, addMonths(month, -1))],
        ]);
      });
      for (const name of works[0]!.keys()) {
        console.error(`  ${name}`);
        const times = name.startsWith('adtill') ? 1 : rounds * ASKED_IN_A_ROUND;
        const [short, long] = await measure(stages, (place) => works[place]!.get(name)!(), times);
        const figures = `${long!.ms.toFixed(1)} ÷ ${short!.ms.toFixed(1)} ms`;
        card.under(`History, ${name} (${figures})`, long!.ms / short!.ms, TARGET);
        card.note(`… pages (${long!.pages} ÷ ${short!.pages})`, long!.pages / short!.pages);
      }
    } finally {
      await Promise.all(servers.map((server) => server.stop()));
    }
  } finally {
    await Promise.all(stages.map((stage) => stage.clear()));
  }
}

async function fill(stage: Stage, size: HistorySize) {
  console.error(`  storing ${size.months} months of ${size.advertisers} advertisers`);
  const statements = await prepareHistory(stage.admin, size);
  await stage.stopServer();
  const trail = pastTrail(NOW.toISOString(), size.months, TRAIL_ENTRIES_A_MONTH);
  await stage.pool.query(`SET LOCAL work_mem = '256MB'; ${statements}; ${trail}; ANALYZE`);
  const server = await stage.serve();
  await untilSummed(stage);
  await server.stop();
  await stage.pool.query('VACUUM ANALYZE');
}

/** Waits for the server's job to sum the rows that were added by SQL. */
export async function untilSummed(stage: Stage) {
  const isBehind = `
    SELECT (SELECT sum(last_posting) FROM billing.accounts) > (SELECT coalesce(sum(last_posting), 0) FROM billing.summed_postings)
      OR (SELECT max(counter) FROM billing.invoices WHERE kind = 'invoice') > (SELECT last_counter FROM billing.summed_invoices)`;
  while (await stage.one(isBehind)) await sleep(500);
}

async function verify(stage: Stage, since: string) {
  const { status, stdout } = await stage.cli(['verify', '--since', since]);
  if (status !== 0) throw new Error(stdout);
}

/** For each stage, the median time of `work` and its mean pages. The first time fills the caches. */
async function measure(stages: Stage[], work: (place: number) => Promise<unknown>, times: number) {
  const before = await Promise.all(stages.map(pagesSoFar));
  const samples = stages.map(() => [] as number[]);
  for (let count = 0; count <= times; count++) {
    for (const [place, sample] of samples.entries()) {
      const start = performance.now();
      await work(place);
      if (count > 0) sample.push(performance.now() - start);
    }
  }
  const after = await Promise.all(stages.map(pagesSoFar));
  return samples.map((sample, place) => ({
    ms: median(sample),
    pages: Math.round((after[place]! - before[place]!) / (times + 1)),
  }));
}

/** A connection reports what it has read up to ten seconds late, but at once when it ends. */
async function pagesSoFar(stage: Stage) {
  // All at once, because PostgreSQL's own wait takes a tenth of a second for each.
  const { rows } = await stage.pool.query(`
    SELECT pid, pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'Adtill'`);
  const left = 'SELECT FROM pg_stat_activity WHERE pid = ANY($1)';
  while ((await stage.pool.query(left, [rows.map(({ pid }) => pid)])).rowCount) await sleep(5);
  return Number(
    await stage.one(`
      SELECT sum(pg_stat_get_blocks_fetched(oid)) FROM pg_class
      WHERE relnamespace = 'billing'::regnamespace AND relname !~ '^(outbox|subscriptions|migrations)'
        OR relnamespace = 'activity'::regnamespace AND relname ~ '^entries'`),
  );
}
