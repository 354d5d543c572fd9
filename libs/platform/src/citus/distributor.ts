import { required } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Client, escapeIdentifier, type ClientBase } from 'pg';
import { Database } from '../database/database';
import { DISTRIBUTED, migrationLockOf } from '../database/migration-check';
import { DatabaseSettings } from '../database/settings';
import type { Table } from '../database/table';
import { Logger } from '../logger';
import { assertFitCluster } from './requirements';
import { setUpShardProbes } from './shard-probes';

export const DEFAULT_SHARDS = 32;

export interface Distribution {
  readonly shards: number;
  /** The tables that this call distributed. */
  readonly distributed: readonly string[];
}

type LargeTable = Pick<Table, 'name' | 'distributedBy'>;

/**
 * Lets one transaction change distributed tables in any order, and put triggers on them. Citus calls
 * triggers unsafe because each sees only its shard, which does not matter to one that only refuses.
 * A PostgreSQL without Citus accepts these settings, and ignores them.
 */
export const ALLOW_SCHEMA_CHANGES = `
  SET LOCAL citus.multi_shard_modify_mode = 'sequential';
  SET LOCAL citus.enable_unsafe_triggers = on`;

/** Spreads the tables that declare `distributedBy` over the workers of a Citus cluster. */
@Injectable()
export class Distributor {
  constructor(
    private readonly database: Database,
    private readonly settings: DatabaseSettings,
    private readonly logger: Logger,
  ) {}

  assertFitCluster(): Promise<void> {
    return this.connected(assertFitCluster);
  }

  /** One transaction, so an interruption changes nothing. `shards` counts only the first time. */
  async distribute(shards = DEFAULT_SHARDS): Promise<Distribution> {
    const { schema, tables } = required(this.database.largeTables, 'tables to distribute');
    const distribution = await this.connected(async (client) => {
      await begin(client, schema);
      const count = await setUpShardProbes(client, shards);
      const local = await stillLocal(client, schema, tables);
      for (const table of local) {
        this.logger.info({ schema }, `Distributing ${table.name}. It is safe to interrupt`);
        await distributeTable(client, table);
      }
      await client.query(
        `INSERT INTO migrations (timestamp, name) SELECT 0, $1::text
         WHERE NOT EXISTS (SELECT FROM migrations WHERE name = $1)`,
        [DISTRIBUTED],
      );
      await client.query('COMMIT');
      return { shards: count, distributed: local.map(({ name }) => name) };
    });
    await this.database.detectLayout();
    return distribution;
  }

  /** A migration makes a table on the coordinator, also in a database that is distributed. */
  async distributeNewTables(): Promise<void> {
    const { largeTables, isDistributed } = this.database;
    if (!largeTables || !isDistributed) return;
    const { schema, tables } = largeTables;
    const local = await this.connected((client) => stillLocal(client, schema, tables));
    if (local.length > 0) await this.distribute();
  }

  /** A connection of its own, because copying runs far past the pool's timeouts. */
  private async connected<T>(work: (client: ClientBase) => Promise<T>): Promise<T> {
    const client = new Client({
      connectionString: this.database.url,
      connectionTimeoutMillis: this.settings.connectTimeoutMs,
      keepAlive: true,
    });
    // The statement under way fails with the same error.
    client.on('error', () => undefined);
    await client.connect();
    return work(client).finally(() => client.end());
  }
}

async function begin(client: ClientBase, schema: string): Promise<void> {
  // The check ends the copying soon after an interruption, and so frees the locks.
  await client.query(`
    START TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL statement_timeout = 0;
    SET LOCAL lock_timeout = 0;
    SET LOCAL client_connection_check_interval = '1s';
    SET LOCAL search_path = ${escapeIdentifier(schema)};
    SET LOCAL citus.shard_replication_factor = 1;
    ${ALLOW_SCHEMA_CHANGES};
    SELECT pg_advisory_xact_lock(${migrationLockOf(schema)})`);
}

async function stillLocal(
  client: ClientBase,
  schema: string,
  tables: readonly LargeTable[],
): Promise<LargeTable[]> {
  const { rows } = await client.query<{ relname: string }>(
    `SELECT relname FROM pg_dist_partition JOIN pg_class ON oid = logicalrelid
     WHERE relnamespace = $1::regnamespace AND partmethod = 'h'`,
    [escapeIdentifier(schema)],
  );
  return tables.filter(({ name }) => !rows.some(({ relname }) => relname === name));
}

async function distributeTable(client: ClientBase, table: LargeTable): Promise<void> {
  const name = escapeIdentifier(table.name);
  // The triggers that keep a table append-only would refuse to empty the coordinator's copy.
  const { rows: triggers } = await client.query<{ tgname: string; definition: string }>(
    `SELECT tgname, pg_get_triggerdef(oid) AS definition FROM pg_trigger
     WHERE tgrelid = $1::regclass AND NOT tgisinternal`,
    [name],
  );
  for (const { tgname } of triggers)
    await client.query(`DROP TRIGGER ${escapeIdentifier(tgname)} ON ${name}`);
  await client.query(`SELECT create_distributed_table($1, $2, colocate_with => 'shard_probes')`, [
    name,
    table.distributedBy,
  ]);
  await client.query('SELECT truncate_local_data_after_distributing_table($1)', [name]);
  for (const { definition } of triggers) await client.query(definition);
  await client.query(`ANALYZE ${name}`);
}
