import { Lifecycle, type Config } from '@adtill/api';
import {
  Database,
  Distributor,
  Migrator,
  printResult,
  UsageError,
  type Distribution,
} from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';
import { InvalidArgumentError } from 'commander';
import { withTenants } from './with-tenants';

/** With one shard, a migration's change to it would not be committed in two phases. */
const MIN_SHARDS = 2;
const MAX_SHARDS = 1_024;

export interface DistributeOptions {
  readonly shards?: number;
  readonly json?: true;
}

interface Result extends Distribution {
  readonly tenant: string | null;
}

export function parseShards(text: string): number {
  const shards = /^\d+$/.test(text) ? Number(text) : 0;
  if (shards >= MIN_SHARDS && shards <= MAX_SHARDS) return shards;
  throw new InvalidArgumentError(`Give a whole number from ${MIN_SHARDS} to ${MAX_SHARDS}.`);
}

export async function distribute(
  app: INestApplicationContext,
  config: Config,
  { shards, json }: DistributeOptions,
): Promise<void> {
  if (config.databaseUrl === null)
    throw new UsageError('Set DATABASE_URL to the coordinator of a Citus cluster');
  const results: Result[] = [];
  if (config.tenants.length === 0 || config.tenant !== null) {
    await app.get(Lifecycle).openDatabase(config, { migrate: false });
    results.push({ tenant: config.tenant, ...(await migrateAndDistribute(app, shards)) });
  } else {
    await withTenants(app, config, { migrate: false }, async (tenants) => {
      for (const { name, app } of tenants)
        results.push({ tenant: name, ...(await migrateAndDistribute(app, shards)) });
    });
  }
  printResult(json ?? false, { results }, results.map((each) => describe(each, shards)).join('\n'));
}

async function migrateAndDistribute(
  app: INestApplicationContext,
  shards: number | undefined,
): Promise<Distribution> {
  if (app.get(Database).largeTables === null)
    throw new UsageError('Only billing is distributed; run this where billing runs');
  const distributor = app.get(Distributor);
  await distributor.assertFitCluster();
  await app.get(Migrator).migrate();
  return distributor.distribute(shards);
}

function describe({ tenant, shards, distributed }: Result, wanted: number | undefined): string {
  const done =
    distributed.length === 0
      ? `Billing is already distributed, in ${shards} shards.`
      : `Distributed in ${shards} shards: ${distributed.join(', ')}.`;
  const note = (wanted ?? shards) === shards ? '' : ' --shards counts only the first time.';
  return `${tenant === null ? '' : `${tenant}: `}${done}${note}`;
}
