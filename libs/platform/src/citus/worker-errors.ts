import type { DatabaseError } from 'pg';

/** Citus gives these codes to much that a worker reports, so only the text tells what happened. */
const INTERNAL_ERROR = 'XX000';
const IO_ERROR = '58030';
const VIOLATION_CLASS = '23';

const WORKER_LOST = new RegExp(
  [
    '^failed to (complete )?COPY',
    '^failed to prepare transaction',
    '^failure on connection marked as essential',
    '^execution cannot recover from multiple connection failures',
    '^terminating connection',
    'server closed the connection unexpectedly',
    'connection not open',
    'no connection to the server',
  ].join('|'),
);

/** The coordinator has rolled the transaction back, also if this is its answer to a `COMMIT`. */
export function isWorkerLost({ code, message }: DatabaseError): boolean {
  return (code === INTERNAL_ERROR || code === IO_ERROR) && WORKER_LOST.test(message);
}

export function isLockTimeoutOnWorker({ code, message }: DatabaseError): boolean {
  return code === INTERNAL_ERROR && message === 'canceling statement due to lock timeout';
}

/** A shard's constraint has the shard's number after its name. */
export function violatesOnWorker({ code, message }: DatabaseError, constraint: string): boolean {
  if (code !== INTERNAL_ERROR && !code?.startsWith(VIOLATION_CLASS)) return false;
  return new RegExp(`\\b${constraint}_\\d+\\b`).test(message);
}
