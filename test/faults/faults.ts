import { setTimeout as sleep } from 'node:timers/promises';
import { IS_ON_CITUS } from '@test/citus';
import { startServer } from '@test/cli';
import { CLUSTER_FAULTS } from './cluster-faults';
import type { Deployment } from './deployment';
import type { Random } from './random';

export interface Fault {
  /** How often it comes in a round. Those that take seconds to mend come once. */
  share: number;
  /** Says whether it hit anything. */
  strike(deployment: Deployment, random: Random): Promise<boolean>;
}

const cutAtCommit = (when: 'before' | 'after'): Fault => ({
  share: 3,
  strike: ({ proxy }) =>
    Promise.race([proxy.cutAtCommit(when).then(() => true), sleep(10_000, false, { ref: false })]),
});

const STANDBY_FAULTS: Record<string, Fault> = {
  'PostgreSQL crashed': {
    share: 1,
    async strike({ database }, random) {
      const cluster = database.pair!.primary;
      const pid = cluster.pid();
      await cluster.stop('immediate');
      // Long enough for the servers’ own retries to run out.
      await sleep(random.between(800, 1_500));
      await cluster.start();
      return pid !== undefined && cluster.pid() !== pid;
    },
  },
  'address led to the standby': {
    share: 1,
    async strike({ database, proxy }, random) {
      const cut = proxy.leadTo(database.pair!.standby.socketPath).cutAll();
      await sleep(random.between(600, 1_200));
      // Connections that were made meanwhile are left as they are.
      proxy.leadTo(database.pair!.primary.socketPath);
      return cut > 0;
    },
  },
  failover: {
    share: 1,
    async strike({ database, proxy }) {
      await database.pair!.switchOver();
      // Until now the address has led to the former primary, which is a standby by now.
      proxy.leadTo(database.pair!.primary.socketPath);
      return true;
    },
  },
};

export const FAULTS: Record<string, Fault> = {
  'server killed': {
    share: 1,
    async strike({ servers, killed, env }, random) {
      const index = random.between(0, 1);
      const victim = servers[index]!;
      await victim.stop('SIGKILL');
      if (victim.child.signalCode !== 'SIGKILL')
        throw new Error(`A server had ended by itself: ${victim.output.stderr}`);
      killed.push(victim);
      servers[index] = await startServer(env, []);
      return true;
    },
  },
  ...(IS_ON_CITUS ? CLUSTER_FAULTS : STANDBY_FAULTS),
  'backends ended': {
    share: 2,
    async strike({ sql }) {
      const ended = await sql(`
        SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND application_name = 'Adtill'`);
      return ended.length > 0;
    },
  },
  'connections cut': { share: 2, strike: async ({ proxy }) => proxy.cutAll() > 0 },
  'COMMIT lost': cutAtCommit('before'),
  'answer to COMMIT lost': cutAtCommit('after'),
};

export const MOST_EXTRA_FAULTS = 90;

/** Deals shuffled rounds of every kind until `count` have hit, and more if need be. Gives the hits of each kind. */
export async function injectFaults(
  deployment: Deployment,
  random: Random,
  count: number,
  needsMore: () => Promise<boolean>,
) {
  const round = Object.entries(FAULTS).flatMap(([name, { share }]) =>
    Array<string>(share).fill(name),
  );
  const hits: Record<string, number> = {};
  for (
    let total = 0;
    total < count || (total < count + MOST_EXTRA_FAULTS && (await needsMore()));
  ) {
    for (const name of random.shuffle(round)) {
      await sleep(random.between(50, 350));
      if (!(await FAULTS[name]!.strike(deployment, random))) continue;
      hits[name] = (hits[name] ?? 0) + 1;
      total++;
    }
  }
  return hits;
}
