import type { ClientBase } from 'pg';
import { backendKeyOf } from './cancellation';
import type { DatabaseSettings } from './settings';

/** Adtill's promises must not depend on how somebody else configured the server. */
export async function setUpSession(client: ClientBase, settings: DatabaseSettings): Promise<void> {
  const wanted = Object.entries({
    lock_timeout: String(settings.lockTimeoutMs),
    statement_timeout: String(settings.statementTimeoutMs),
    idle_in_transaction_session_timeout: String(settings.idleTransactionTimeoutMs),
    default_transaction_isolation: 'read committed',
    DateStyle: 'ISO, MDY',
    TimeZone: 'UTC',
    jit: 'off',
  });
  if (settings.poolMode === 'transaction') return requireOfRole(client, wanted);
  if (settings.poolMode === null) await refusePooler(client);
  await client.query(`
    ${wanted.map(([name, value]) => `SET ${name} = '${value}';`).join('\n')}
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'`);
}

/** A pooler or a proxy gives itself away by making up a process id, but does not tell its mode. */
async function refusePooler(client: ClientBase): Promise<void> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  if (rows[0]?.pid === backendKeyOf(client).processID) return;
  throw new Error(
    [
      'it is behind a connection pooler or a proxy; set DATABASE_POOL_MODE to',
      '  session      if each client keeps its own server connection, as at Neon’s direct address',
      '  transaction  if clients share them, as at Neon’s -pooler address',
      'For PgBouncer, give its pool_mode. If in doubt, transaction is safe with both.',
    ].join('\n'),
  );
}

/** A `SET` would stay with one backend, and the next transaction may get another. */
async function requireOfRole(client: ClientBase, wanted: [string, string][]): Promise<void> {
  const { rows } = await client.query<{ fix: string }>(
    `SELECT format('ALTER ROLE %I IN DATABASE %I SET %s = %L;',
       session_user, current_database(), name, value) AS fix
     FROM unnest($1::text[], $2::text[]) wanted (name, value) JOIN pg_settings USING (name)
     WHERE CASE name WHEN 'synchronous_commit' THEN setting = 'off' ELSE setting <> value END`,
    [
      [...wanted.map(([name]) => name), 'synchronous_commit'],
      [...wanted.map(([, value]) => value), 'on'],
    ],
  );
  if (rows.length === 0) return;
  const advice = 'transaction mode needs these settings; run them, then restart the pooler:';
  throw new Error([advice, ...rows.map(({ fix }) => fix)].join('\n'));
}
