import { Build } from '../build';
import type { Question } from '../exchange';
import type { Surroundings } from '../surroundings';
import type { Business } from './business';
import { whileServing, type HeldServer } from './held-server';
import type { Installation } from './installations';
import { FEBRUARY, JANUARY, MARCH } from './times';
import type { Stage } from './topic';
import { HISTORIES } from './topics';

const PEER = { ADTILL_PEER_KEY: 'the-key-between-services-0123456789abcdef' };

type Steps = 'january' | 'february' | 'march' | 'lastChanges';

/** Has the build live through the history and be killed at work. Gives each site's questions. */
export async function writeDatabase(
  checkout: string,
  { settings, sites }: Installation,
  surroundings: Surroundings,
) {
  const buildAt = (now: string, more = {}) => {
    surroundings.stripe.time = now;
    return new Build(checkout, now, { ...surroundings.settingsFor(settings), ...more });
  };
  const take = async (steps: Steps, build: Build, { runJobs, settle }: HeldServer) => {
    const command: Stage['command'] = (site, ...args) =>
      build.run(...args, ...(site.isTenant ? ['--tenant', site.name] : []));
    for (const site of sites)
      for (const topic of HISTORIES[site.history])
        await topic[steps]?.(site, { ...surroundings, runJobs, settle, command });
  };
  const during = <T>(steps: Steps, build: Build, then?: (server: HeldServer) => Promise<T>) =>
    whileServing(build, sites, async (server) => {
      await take(steps, build, server);
      await server.settle();
      return then?.(server);
    });

  await during('january', buildAt(JANUARY));
  const [site] = sites;
  if (site.isTenant) await during('february', buildAt(FEBRUARY));
  // Billing keeps receipts only for a catalog that runs as a service of its own.
  else
    await during('february', buildAt(FEBRUARY, PEER), async ({ url, settle }) => {
      const catalog = buildAt('2026-02-03T10:01:00Z', {
        ...PEER,
        ADTILL_CONTEXTS: 'catalog',
        ADTILL_BILLING_URL: url,
        ADTILL_IDENTITY_URL: url,
      });
      await whileServing(catalog, sites, () =>
        site.call('PATCH', `/campaigns/${site.made.views.id}`, { budget_total: '1800' }),
      );
      await settle();
    });

  const questions = new Map<Business, Question[]>();
  const last = buildAt(MARCH);
  await during('march', last, async (server) => {
    await take('lastChanges', last, server);
    for (const site of sites) questions.set(site, await questionsFor(site));
    await server.kill();
  });
  return questions;
}

/** What is asked after the upgrade, in order. */
async function questionsFor(site: Business) {
  const questions = [];
  for (const kind of ['resumed', 'reads', 'writes'] as const)
    for (const topic of HISTORIES[site.history])
      questions.push(...((await topic[kind]?.(site)) ?? []));
  return questions;
}
