import { randomBytes } from 'node:crypto';
import { Client } from 'pg';
import { until } from './waiting';

export const IS_ON_CITUS = process.env.TEST_CITUS === 'on';

/** On a connection of its own, which no earlier crash has ended. */
export async function queryAt(url: string, text: string, values?: unknown[]): Promise<any[]> {
  const client = new Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** Each has the coordinator's user, password and database. */
export async function workersOf(coordinator: string) {
  const nodes = await queryAt(
    coordinator,
    `SELECT nodename, nodeport FROM pg_dist_node WHERE groupid <> 0 AND noderole = 'primary' ORDER BY nodeid`,
  );
  return nodes.map(({ nodename, nodeport }) =>
    withParts(coordinator, { host: `${nodename}:${nodeport}` }),
  );
}

/** A new database on every node of a cluster. The last `spare` workers are not yet added to it. */
export async function createCitusDatabase(cluster: string, { spare } = { spare: 0 }) {
  const name = `test_${randomBytes(8).toString('hex')}`;
  const nodes = [cluster, ...(await workersOf(cluster))];
  const [url, ...workers] = nodes.map((node) => withParts(node, { pathname: name }));
  for (const node of nodes) await queryAt(node, `CREATE DATABASE ${name}`);
  await Promise.all([url, ...workers].map((node) => queryAt(node, 'CREATE EXTENSION citus')));
  const [own] = await queryAt(cluster, 'SELECT * FROM pg_dist_node WHERE groupid = 0');
  const addWorker = (worker: string) => {
    const { hostname, port } = new URL(worker);
    return queryAt(url, 'SELECT citus_add_node($1, $2)', [hostname, port || 5432]);
  };
  if (own)
    await queryAt(url, 'SELECT citus_set_coordinator_host($1, $2)', [own.nodename, own.nodeport]);
  for (const worker of workers.slice(0, workers.length - spare)) await addWorker(worker);
  const drop = async () => {
    for (const node of nodes) await queryAt(node, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
  };
  return { url, workers, addWorker, drop };
}

/** The worker that holds an advertiser's rows. */
export async function workerOf(coordinator: string, advertiserId: string) {
  const [{ nodename, nodeport }] = await queryAt(
    coordinator,
    `SELECT nodename, nodeport FROM pg_dist_shard_placement
     WHERE shardid = get_shard_id_for_distribution_column('billing.events', $1::uuid)`,
    [advertiserId],
  );
  return withParts(coordinator, { host: `${nodename}:${nodeport}` });
}

export const preparedAt = (node: string) =>
  queryAt(node, 'SELECT gid FROM pg_prepared_xacts WHERE database = current_database()');

/**
 * Has one of a node's backends kill itself. PostgreSQL then ends all its processes at once, and
 * recovers from its log as after a power cut. Waits until the node answers again.
 */
export async function crash(node: string) {
  const client = new Client(node).on('error', () => {});
  await client.connect();
  const [{ pid }] = (await client.query('SELECT pg_backend_pid() AS pid')).rows;
  // The node ends this connection too, once it has noticed.
  const witness = new Client(node).on('error', () => {});
  await witness.connect();
  const noticed = new Promise((resolve) => witness.once('end', resolve));
  await client.query(`COPY (SELECT) TO PROGRAM 'kill -KILL ${pid}'`).catch((error) => {
    if (error.code) throw error;
  });
  await noticed;
  await until(() => queryAt(node, 'SELECT').catch(() => false));
}

/** Runs `work` with one of a node's settings changed. */
export async function withSetting<T>(
  node: string,
  name: string,
  value: string,
  work: () => Promise<T>,
) {
  const show = `SELECT current_setting(name) AS shown, sourcefile FROM pg_settings WHERE name = '${name}'`;
  const [before] = await queryAt(node, show);
  const change = async (command: string, wanted: string) => {
    await queryAt(node, `ALTER SYSTEM ${command}`);
    await queryAt(node, 'SELECT pg_reload_conf()');
    await until(async () => (await queryAt(node, show))[0].shown === wanted);
  };
  try {
    await change(`SET ${name} = '${value}'`, value);
    return await work();
  } finally {
    const wasAltered = before.sourcefile?.endsWith('postgresql.auto.conf');
    await change(wasAltered ? `SET ${name} = '${before.shown}'` : `RESET ${name}`, before.shown);
  }
}

/**
 * While `work` runs, each commit stops between its two phases: the workers have prepared, and the
 * coordinator has written its decision but waits for a standby that does not exist.
 */
export function holdingCommits<T>(coordinator: string, work: () => Promise<T>) {
  return withSetting(coordinator, 'synchronous_standby_names', 'nobody', async () => {
    // The checkpointer turns the waiting on, once it has read the setting.
    await queryAt(coordinator, 'CHECKPOINT');
    return work();
  });
}

/** Whether a commit is held so, with a part prepared on `worker`. */
export async function isBetweenPhases(coordinator: string, worker: string) {
  const held = await queryAt(
    coordinator,
    `SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'`,
  );
  const prepared = await preparedAt(worker);
  return held.some(({ pid }) => prepared.some(({ gid }) => gid.startsWith(`citus_0_${pid}_`)));
}

function withParts(url: string, parts: Partial<URL>) {
  return Object.assign(new URL(url), parts).href;
}
