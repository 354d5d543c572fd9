import { escapeIdentifier, escapeLiteral } from 'pg';

/**
 * A table with one row in each shard, so that a query can ask each shard's worker a question. The
 * other tables are colocated with it, and so move with it.
 */
export function shardProbesIn(schema: string): string {
  return `${escapeIdentifier(schema)}.shard_probes`;
}

/** Run with the schema as the search path. */
export const CREATE_SHARD_PROBES = [
  'CREATE TABLE IF NOT EXISTS shard_probes (advertiser_id uuid PRIMARY KEY)',
  `CREATE OR REPLACE FUNCTION has_unfinished_commit() RETURNS boolean LANGUAGE sql AS $$
     SELECT EXISTS (SELECT FROM pg_prepared_xacts WHERE database = current_database() AND gid LIKE 'citus%') $$`,
];

/** Draws so many ids that each shard gets some, and keeps one for each. */
export const FILL_SHARD_PROBES = [
  'DELETE FROM shard_probes',
  `INSERT INTO shard_probes
   SELECT DISTINCT ON (get_shard_id_for_distribution_column('shard_probes', id)) id
   FROM (
     SELECT gen_random_uuid() AS id
     FROM pg_dist_shard, generate_series(1, 1000) WHERE logicalrelid = 'shard_probes'::regclass) drawn`,
];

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
