import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findBinaries } from '@test/cluster';
import { emptyTables } from '../empty-tables';
import type { Question } from '../exchange';
import { RECEIVER, type Release } from '../releases';
import { startSurroundings, type Surroundings } from '../surroundings';
import { answer, withoutRandom } from './answers';
import type { Business } from './business';
import { installationsIn, type Installation } from './installations';
import { assertDescribed, routeOf, routesOf } from './routes';
import { UPGRADE } from './times';
import { writeDatabase } from './write-database';

/** Writes a release's folder from a built checkout of it, on the PostgreSQL of `TEST_POSTGRES_URL`. */
export async function record(checkout: string, folder: string, { withTenants = true } = {}) {
  const [original, copy] = [await startSurroundings(), await startSurroundings()];
  try {
    const installations = installationsIn(original).filter(
      ({ sites }) => withTenants || !sites[0].isTenant,
    );
    await recordIn(checkout, folder, installations, original, copy);
  } finally {
    await Promise.all([original.stop(), copy.stop()]);
  }
}

async function recordIn(
  checkout: string,
  folder: string,
  installations: Installation[],
  original: Surroundings,
  copy: Surroundings,
) {
  const questions = new Map<Business, Question[]>();
  for (const installation of installations)
    for (const [site, asked] of await writeDatabase(checkout, installation, original))
      questions.set(site, asked);
  const openapi = JSON.parse(readFileSync(join(checkout, 'openapi.json'), 'utf8'));
  const routes = routesOf(openapi);
  await assertComplete(original, questions, routes);

  const receiver = original.receiverOrigin;
  const dump = dumpOf(original);
  const release: Release = {
    version: openapi.info.version,
    now: UPGRADE,
    installations: [],
    stripe: original.stripe.save(),
  };
  await copy.sql(dump.replaceAll(receiver, copy.receiverOrigin));
  copy.stripe.restore(release.stripe!);

  const files = new Map<string, string>();
  for (const installation of installations) {
    // Two runs show that the dump is whole, what is random, and that no answer hangs on a job.
    const run = (surroundings: Surroundings, runsJobsAfterWrites: boolean) =>
      answer(checkout, installation, questions, { surroundings, receiver, runsJobsAfterWrites });
    const { name, settings, sites } = installation;
    // Tenants are asked the same questions, so the slower run is not repeated for them.
    const runs = await allOf([run(original, false), run(copy, !sites[0].isTenant)]);
    for (const site of sites) {
      const lines = questions.get(site)!.map((question, index) => {
        const [one, other] = runs.map((results) => results.get(site)!.answers[index]);
        const route = routeOf(question, routes);
        assertDescribed(route, one);
        const answer = withoutRandom(one, other, `${question.method} ${question.path}`);
        return JSON.stringify({ route, question, answer });
      });
      files.set(`answers-${site.name}.jsonl`, lines.join('\n'));
    }
    release.installations.push({
      name,
      settings,
      sites: sites.map((site) => ({
        name: site.name,
        isTenant: site.isTenant,
        callers: site.callers,
        webhookSecret: site.made.webhook.secret,
        messages: runs[0].get(site)!.messages,
        archive: site.made.archive && basename(site.made.archive),
      })),
    });
  }
  files.set('release.json', JSON.stringify(release, null, 2));
  files.set('openapi.json', JSON.stringify(openapi));
  files.set('database.sql', dump);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files)
    writeFileSync(join(folder, name), `${text.replaceAll(receiver, RECEIVER)}\n`);
  for (const { made } of questions.keys())
    if (made.archive)
      cpSync(made.archive, join(folder, basename(made.archive)), { recursive: true });
}

async function assertComplete(
  surroundings: Surroundings,
  questions: Map<Business, Question[]>,
  routes: string[],
) {
  const tenants = [...questions.keys()].filter(({ isTenant }) => isTenant).map(({ name }) => name);
  const asked = [...questions.values()].flat().map((question) => routeOf(question, routes));
  const missing = [
    ...(await emptyTables(surroundings, tenants)).map((table) => `a step that fills ${table}`),
    ...routes.filter((route) => !asked.includes(route)).map((route) => `a question to ${route}`),
  ];
  if (missing.length > 0)
    throw new Error(['Add to test/release/record/topics:', ...missing].join('\n  '));
}

/** Unlike `Promise.all`, it leaves no server running when it throws. */
async function allOf<T>(runs: Promise<T>[]) {
  await Promise.allSettled(runs);
  return Promise.all(runs);
}

/** Statements alone, so that any client can load them into any supported PostgreSQL. */
function dumpOf({ settings }: Surroundings) {
  const options = ['--no-owner', '--no-privileges', '--rows-per-insert=1000'];
  return execFileSync(join(findBinaries()!, 'pg_dump'), [...options, settings.DATABASE_URL], {
    encoding: 'utf8',
    env: { ...process.env, PGTZ: 'UTC' },
  })
    .split('\n')
    .filter((line) => !/^($|--|\\(un)?restrict |SET \w+_timeout )/.test(line))
    .join('\n');
}
