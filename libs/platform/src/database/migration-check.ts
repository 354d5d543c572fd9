import { UnavailableError } from '@adtill/kernel';
import { escapeIdentifier, escapeLiteral } from 'pg';

/**
 * `adtill distribute` records itself as a migration of this name. So a running instance learns of it
 * before its next write, from a check that it makes anyway.
 */
export const DISTRIBUTED = 'DistributedOverCitus';

/** The names of the migrations that this build has for one schema. */
export interface KnownMigrations {
  readonly schema: string;
  readonly names: readonly string[];
}

/** A migration holds this advisory lock alone, and transactions that may write share it. */
export function migrationLockOf(schema: string): string {
  return `hashtext(${escapeLiteral(`adtill migrations ${schema}`)})`;
}

/**
 * SQL that gives the name of each applied migration that this build does not know, and `DISTRIBUTED`.
 * It waits for a migration under way, and none can start before the transaction ends, so the answer
 * stays true.
 */
export function migrationCheck(schemas: readonly KnownMigrations[]): string {
  const locks = schemas.map(
    ({ schema }) => `pg_advisory_xact_lock_shared(${migrationLockOf(schema)})`,
  );
  const unknown = schemas.map(
    ({ schema, names }) =>
      `SELECT name FROM ${escapeIdentifier(schema)}.migrations
       WHERE name <> ALL(${escapeLiteral(`{${names.filter((name) => name !== DISTRIBUTED).join()}}`)})`,
  );
  // Two statements, because only a later one sees what was committed during the wait.
  return schemas.length === 0 ? '' : `SELECT ${locks.join()}; ${unknown.join(' UNION ALL ')}`;
}

export function outdatedBuild(unknown: readonly string[]): UnavailableError {
  return new UnavailableError(
    'outdated_build',
    `The database has migrations that this build does not know (${unknown.join(', ')}); run the newer Adtill that applied them`,
  );
}
