import { connect, type NetConnectOpts, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, ClientBase } from 'pg';
import { serialize } from 'pg-protocol';

const REPEAT_MS = 200;
const REQUEST_TIMEOUT_MS = 1_000;

/** What the server told a client when it connected. pg's types leave it out. */
export function backendKeyOf(client: ClientBase): { processID: number; secretKey: number } {
  return client as unknown as ReturnType<typeof backendKeyOf>;
}

/** Errs towards no: a statement that so much as names a change is left to finish. */
export function isPlainRead(text: string): boolean {
  return /^[\s(]*(SELECT|WITH)\b/i.test(text) && !/\b(INSERT|UPDATE|DELETE|MERGE)\b/i.test(text);
}

/** Asks again and again, because the server drops a request that overtakes its statement. */
export async function cancelUntil(client: Client, ended: AbortSignal): Promise<void> {
  while (!ended.aborted) {
    await requestCancel(client);
    await sleep(REPEAT_MS, undefined, { signal: ended }).catch(() => undefined);
  }
}

/**
 * The protocol's own request. Unlike `pg_cancel_backend` it needs no free connection, in the pool
 * or on the server, and a pooler passes it on to the right backend.
 */
function requestCancel(client: Client): Promise<void> {
  const { processID, secretKey } = backendKeyOf(client);
  return new Promise((resolve) => {
    const socket = connect({ ...addressOf(client), timeout: REQUEST_TIMEOUT_MS });
    // There is no reply: the server closes the socket once it has acted.
    socket.on('close', () => resolve()).on('timeout', () => socket.destroy());
    // The statement timeout remains, should no request get through.
    socket.on('error', () => undefined);
    socket.resume().write(serialize.cancel(processID, secretKey));
  });
}

/** The address in use, because a name may stand for several servers. */
function addressOf({ host, port, connection }: Client): NetConnectOpts {
  if (host.startsWith('/')) return { path: `${host}/.s.PGSQL.${port}` };
  return { host: (connection.stream as Socket).remoteAddress ?? host, port };
}
