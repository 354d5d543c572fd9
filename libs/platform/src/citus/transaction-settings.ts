import type { Connection } from '../database/connection';

/**
 * With one connection to each worker, a commit prepares one transaction there and a snapshot has
 * one view of it. The accounts' locks already order all writes, so Citus need not also make writers
 * of several shards take turns.
 */
const ON_COORDINATOR = `
  SET LOCAL citus.max_adaptive_executor_pool_size = 1;
  SET LOCAL citus.enable_deadlock_prevention = off;
  SET LOCAL citus.propagate_set_commands = 'local'`;

/** Call it first in a transaction. From then on, a `SET LOCAL` reaches the workers too. */
export async function setUpTransaction(
  connection: Connection,
  lockTimeoutMs: number,
): Promise<void> {
  // Workers know nothing of a session's settings. Citus passes on the whole text in which it finds
  // a `SET LOCAL`, so these are sent apart.
  const onAllNodes = `
    SET LOCAL lock_timeout = ${lockTimeoutMs}; SET LOCAL TimeZone = 'UTC'; SET LOCAL jit = off`;
  for (const text of [ON_COORDINATOR, onAllNodes])
    await connection.send(() => connection.query({ text }));
}
