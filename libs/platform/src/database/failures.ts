import { UnavailableError } from '@adtill/kernel';
import { DatabaseError } from 'pg';
import { QueryFailedError } from 'typeorm';
import { isLockTimeoutOnWorker, isWorkerLost, violatesOnWorker } from '../citus/worker-errors';

const SERIALIZATION_FAILURE = '40001';
const DEADLOCK = '40P01';
const LOCK_NOT_AVAILABLE = '55P03';
const STATEMENT_CANCELLED = '57014';
const READ_ONLY_SERVER = '25006';
const OUT_OF_RESOURCES_CLASS = '53';
const CONNECTION_ENDED = /^(08|57P0|25P03)/;
/** pg's own errors have no code. The pool can hand out a connection that ended as it was set up. */
const CLIENT_GAVE_UP = /^Query read timeout$|^Connection terminated|^Client .* is not queryable$/;

/** The one place that says which errors may be retried. */
export function mayRetry(error: unknown, idempotent: boolean): boolean {
  if (!(error instanceof UnavailableError)) return false;
  if (error.code === 'outcome_unknown') return idempotent;
  return error.code === 'contention' || error.code === 'database_unavailable';
}

/** A field, and not a class, so that it also holds for another service's error. */
export function isLockTimeout(error: unknown): boolean {
  return error instanceof UnavailableError && 'isLockTimeout' in error;
}

export function violates(error: unknown, constraint: string): boolean {
  const serverError = serverErrorOf(error);
  if (!serverError) return false;
  return serverError.constraint === constraint || violatesOnWorker(serverError, constraint);
}

/** A server that has turned read-only may have been demoted; a new connection finds its successor. */
export function endsConnection(error: unknown): boolean {
  const serverError = serverErrorOf(error);
  if (serverError?.code === READ_ONLY_SERVER) return true;
  if (serverError) return CONNECTION_ENDED.test(serverError.code ?? '');
  return error instanceof Error && CLIENT_GAVE_UP.test(error.message);
}

export function connectFailure(cause: unknown): UnavailableError {
  return cause instanceof Error && cause.message === 'timeout exceeded when trying to connect'
    ? poolExhausted(cause)
    : new UnavailableError('database_unavailable', 'The database cannot be reached', { cause });
}

export function poolExhausted(cause?: unknown): UnavailableError {
  return new UnavailableError('busy', 'All database connections are in use', { cause });
}

export function lostConnection(cause: unknown, mayHaveCommitted: boolean): UnavailableError {
  if (serverErrorOf(cause)?.code === READ_ONLY_SERVER) {
    const message = 'The database cannot take changes at the moment';
    return new UnavailableError('database_unavailable', message, { cause });
  }
  return mayHaveCommitted
    ? new UnavailableError(
        'outcome_unknown',
        'The database did not answer, so a change may or may not have been saved',
        { cause },
      )
    : new UnavailableError('database_unavailable', 'The connection to the database was lost', {
        cause,
      });
}

/** For a transaction that failed after another service had committed its half. */
export function halfDone(cause: unknown): unknown {
  if (!(cause instanceof UnavailableError)) return cause;
  const message = 'The change was interrupted, so it may or may not take effect';
  return new UnavailableError('outcome_unknown', message, { cause });
}

/** Turns a failure that may pass into a kernel error, and leaves any other as it is. */
export function statementFailure(cause: unknown): unknown {
  const serverError = serverErrorOf(cause);
  if (!serverError) return cause;
  if (isWorkerLost(serverError))
    return new UnavailableError('database_unavailable', 'A worker cannot be reached', { cause });
  const code = isLockTimeoutOnWorker(serverError) ? LOCK_NOT_AVAILABLE : (serverError.code ?? '');
  if ([SERIALIZATION_FAILURE, DEADLOCK, LOCK_NOT_AVAILABLE].includes(code)) {
    const message = 'Another change to the same data is in the way';
    const error = new UnavailableError('contention', message, { cause });
    return code === LOCK_NOT_AVAILABLE ? Object.assign(error, { isLockTimeout: true }) : error;
  }
  if (code === STATEMENT_CANCELLED) {
    return new UnavailableError('busy', 'The database took too long', { cause });
  }
  if (code.startsWith(OUT_OF_RESOURCES_CLASS)) {
    return new UnavailableError('busy', 'The database is short of resources at the moment', {
      cause,
    });
  }
  return cause;
}

function serverErrorOf(error: unknown): DatabaseError | undefined {
  const driverError: unknown = error instanceof QueryFailedError ? error.driverError : error;
  return driverError instanceof DatabaseError ? driverError : undefined;
}
