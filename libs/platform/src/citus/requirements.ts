import { required } from '@adtill/kernel';
import { escapeIdentifier, type ClientBase } from 'pg';

/** Until Citus recovers a commit that was cut off, its advertisers cannot be charged. */
const MAX_RECOVERY_INTERVAL_MS = 10_000;

interface Cluster {
  readonly role: string;
  readonly database: string;
  readonly knows_role: boolean;
  readonly is_coordinator: boolean;
  readonly workers: number;
  readonly coordinator_takes_shards: boolean;
  readonly may_pause_commits: boolean;
  readonly recovery_interval_ms: number;
  readonly shards_schemas: boolean;
}

const DESCRIBE_CLUSTER = `
  SELECT current_user AS role, current_database() AS database, citus_is_coordinator() AS is_coordinator,
    (SELECT rolsuper OR EXISTS (SELECT FROM pg_dist_object WHERE classid = 'pg_authid'::regclass AND objid = r.oid)
      FROM pg_roles r WHERE rolname = current_user) AS knows_role,
    (SELECT count(*)::integer FROM pg_dist_node
      WHERE groupid <> 0 AND isactive AND noderole = 'primary' AND shouldhaveshards) AS workers,
    EXISTS (SELECT FROM pg_dist_node WHERE groupid = 0 AND shouldhaveshards) AS coordinator_takes_shards,
    has_table_privilege('pg_dist_transaction', 'UPDATE') AS may_pause_commits,
    (SELECT setting::integer FROM pg_settings WHERE name = 'citus.recover_2pc_interval') AS recovery_interval_ms,
    coalesce(current_setting('citus.enable_schema_based_sharding', true)::boolean, false) AS shards_schemas`;

/** Throws an error that lists what the cluster lacks, each with its remedy. */
export async function assertFitCluster(client: ClientBase): Promise<void> {
  const problems = (await withoutCitus(client)) ?? (await problemsOfCluster(client));
  if (problems.length === 0) return;
  const lines = problems.map((problem) => `- ${problem}`);
  throw new Error(['The database cannot be distributed yet:', ...lines].join('\n'));
}

async function withoutCitus(client: ClientBase): Promise<string[] | null> {
  const { rows } = await client.query<{ installed_version: string | null }>(
    `SELECT installed_version FROM pg_available_extensions WHERE name = 'citus'`,
  );
  if (!rows[0]) return ['This PostgreSQL has no Citus; docs/operate/citus.md says how to get it'];
  if (rows[0].installed_version !== null) return null;
  return [
    'Citus is not in this database. On every node, put citus first in shared_preload_libraries, restart, and run: CREATE EXTENSION citus;',
  ];
}

async function problemsOfCluster(client: ClientBase): Promise<string[]> {
  const cluster = required((await client.query<Cluster>(DESCRIBE_CLUSTER)).rows[0], 'a cluster');
  if (cluster.workers > 0 && !cluster.is_coordinator)
    return ['DATABASE_URL leads to a worker; give the address of the coordinator'];
  const problems = await unreachableWorkers(client);
  if (cluster.workers === 0)
    problems.push(`It has no workers. For each, run: SELECT citus_add_node('<host>', <port>);`);
  else if (cluster.coordinator_takes_shards)
    problems.push(
      `The coordinator would hold shards. Run: SELECT citus_set_node_property(nodename, nodeport, 'shouldhaveshards', false) FROM pg_dist_node WHERE groupid = 0;`,
    );
  if (cluster.recovery_interval_ms < 1 || cluster.recovery_interval_ms > MAX_RECOVERY_INTERVAL_MS)
    problems.push(
      `A commit that a crash cuts off would block its advertisers for too long. Run: ALTER SYSTEM SET citus.recover_2pc_interval = '2s'; and then: SELECT pg_reload_conf();`,
    );
  if (cluster.shards_schemas) problems.push('Turn citus.enable_schema_based_sharding off');
  // Citus would try to create the role on the workers as that role, which only a superuser may.
  if (cluster.workers > 0 && !cluster.knows_role)
    problems.push(
      `Citus does not know Adtill's role yet. As a superuser, run: ALTER DATABASE ${escapeIdentifier(cluster.database)} OWNER TO ${escapeIdentifier(cluster.role)};`,
    );
  if (!cluster.may_pause_commits)
    problems.push(
      `Reports could not see one moment on all nodes. As a superuser, run: GRANT UPDATE ON pg_dist_transaction TO ${escapeIdentifier(cluster.role)};`,
    );
  return problems;
}

async function unreachableWorkers(client: ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ address: string }>(`
    SELECT nodename || ':' || nodeport AS address FROM pg_dist_node
    WHERE groupid <> 0 AND isactive AND noderole = 'primary'
      AND NOT citus_check_connection_to_node(nodename, nodeport) ORDER BY 1`);
  return rows.map(({ address }) => `The coordinator cannot connect to the worker at ${address}`);
}
