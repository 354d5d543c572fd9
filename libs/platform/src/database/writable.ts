import type { ClientBase } from 'pg';

/** Connections that were found unable to write, and so must not stay in the pool. */
export const readOnlyClients = new WeakSet<ClientBase>();

/** Says whether the connection can write. Throws if it leads to a standby, as in a failover. */
export async function checkWritable(client: ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ standby: boolean; read_only: boolean }>(
    `SELECT pg_is_in_recovery() AS standby, current_setting('transaction_read_only')::boolean AS read_only`,
  );
  if (rows[0]?.standby) throw new Error('it is a standby; give the address of the primary');
  if (rows[0]?.read_only) readOnlyClients.add(client);
  return !readOnlyClients.has(client);
}
