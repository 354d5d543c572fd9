import { crash, holdingCommits, isBetweenPhases, queryAt, workersOf } from '@test/citus';
import { until } from '@test/waiting';
import type { Fault } from './faults';

/** On Citus, these take the place of the faults of a primary and its standby. */
export const CLUSTER_FAULTS: Record<string, Fault> = {
  'coordinator crashed': {
    share: 1,
    strike: ({ database }) => crash(database.url()).then(() => true),
  },
  'worker crashed': {
    share: 2,
    async strike({ database }, random) {
      await crash(random.pick(await workersOf(database.url())));
      return true;
    },
  },
  'worker killed between the phases of a commit': {
    share: 2,
    async strike({ database }, random) {
      const coordinator = database.url();
      const workers = random.shuffle(await workersOf(coordinator));
      return holdingCommits(coordinator, async () => {
        let victim: string | undefined;
        const find = async () => {
          for (const worker of workers)
            if (await isBetweenPhases(coordinator, worker)) victim ??= worker;
          return victim;
        };
        // Commits that touch no worker are held too, and may be in the way of all that do.
        await until(find, { timeoutMs: 2_000 }).catch(() => {});
        if (victim) await crash(victim);
        return victim !== undefined;
      });
    },
  },
  'workers’ backends ended': {
    share: 1,
    async strike({ database }, random) {
      const ended = await queryAt(
        random.pick(await workersOf(database.url())),
        `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
         WHERE datname = current_database() AND application_name LIKE 'citus_internal%'`,
      );
      return ended.length > 0;
    },
  },
};
