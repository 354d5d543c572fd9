import { escapeIdentifier, escapeLiteral, type ClientBase } from 'pg';

/**
 * A table with one row in each shard, so that a query can ask each shard's worker a question. The
 * other tables are colocated with it, and so move with it.
 */
function shardProbesIn(schema: string): string {
  return `${escapeIdentifier(schema)}.shard_probes`;
}

/** A dump that was restored has the table too, but Citus does not know it. */
export async function isDistributedIn(client: ClientBase, schema: string): Promise<boolean> {
  const citus = await client.query(`SELECT FROM pg_extension WHERE extname = 'citus'`);
  if (citus.rows.length === 0) return false;
  const known = await client.query(
    'SELECT FROM pg_dist_partition WHERE logicalrelid = to_regclass($1)',
    [shardProbesIn(schema)],
  );
  return known.rows.length > 0;
}

/** Needs the schema as the search path. Gives the number of shards, which is `count` the first time. */
export async function setUpShardProbes(client: ClientBase, count: number): Promise<number> {
  await client.query('CREATE TABLE IF NOT EXISTS shard_probes (advertiser_id uuid PRIMARY KEY)');
  await client.query(`
    CREATE OR REPLACE FUNCTION has_unfinished_commit() RETURNS boolean LANGUAGE sql AS $$
    SELECT EXISTS (SELECT FROM pg_prepared_xacts WHERE database = current_database() AND gid LIKE 'citus%') $$`);
  const created = await client.query(
    `SELECT create_distributed_table('shard_probes', 'advertiser_id', shard_count => $1, colocate_with => 'none')
     WHERE NOT EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = 'shard_probes'::regclass)`,
    [count],
  );
  if (created.rows.length > 0) return fillShardProbes(client, []);
  // Changes wait meanwhile, so nothing is redone unless a split has left a shard without a probe.
  const probes = await client.query('SELECT advertiser_id FROM shard_probes');
  const shards = await client.query(
    `SELECT FROM pg_dist_shard WHERE logicalrelid = 'shard_probes'::regclass`,
  );
  if (probes.rows.length === shards.rows.length) return shards.rows.length;
  return fillShardProbes(client, await someAdvertisersOfEachShard(client));
}

async function fillShardProbes(client: ClientBase, known: readonly string[]): Promise<number> {
  await client.query('DELETE FROM shard_probes');
  // So many ids are drawn that each shard gets some, unless it was made for a single advertiser.
  const { rows } = await client.query(
    `INSERT INTO shard_probes
     SELECT DISTINCT ON (get_shard_id_for_distribution_column('shard_probes', id)) id FROM (
       SELECT gen_random_uuid() FROM pg_dist_shard, generate_series(1, 1000) WHERE logicalrelid = 'shard_probes'::regclass
       UNION ALL SELECT unnest($1::uuid[])) AS candidates (id)
     RETURNING advertiser_id`,
    [known],
  );
  return rows.length;
}

async function someAdvertisersOfEachShard(client: ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ result: string }>(`
    SELECT DISTINCT result
    FROM pg_dist_partition probes JOIN pg_dist_partition other USING (colocationid),
      run_command_on_shards(other.logicalrelid, 'SELECT advertiser_id FROM %s LIMIT 1')
    WHERE probes.logicalrelid = 'shard_probes'::regclass AND success AND result <> ''`);
  return rows.map(({ result }) => result);
}

export interface ShardProbe {
  /** The copy of the shard that was read, and the worker's process that read it. */
  readonly source: string;
  /** Its worker holds a transaction that is between the two phases of its commit. */
  readonly is_unfinished: boolean;
}

export function probeShardsQuery(schema: string): string {
  return `
    SELECT tableoid || ' ' || citus_backend_gpid() AS source,
      ${escapeIdentifier(schema)}.has_unfinished_commit() AS is_unfinished
    FROM ${shardProbesIn(schema)} ORDER BY advertiser_id`;
}

export function listShardsQuery(schema: string): string {
  return `SELECT FROM pg_dist_shard WHERE logicalrelid = ${escapeLiteral(shardProbesIn(schema))}::regclass`;
}
