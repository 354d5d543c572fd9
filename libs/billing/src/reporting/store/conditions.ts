import type { Period } from '@adtill/kernel';
import { joinSql, sql, type Sql } from '@adtill/platform';

/** A condition of null does not filter. */
export function allOf(...conditions: readonly (Sql | null)[]): Sql {
  return joinSql([sql`true`, ...conditions.filter((condition) => condition !== null)], ' AND ');
}

export function equalIfGiven(column: Sql, value: string | null): Sql | null {
  return value === null ? null : sql`${column} = ${value}`;
}

export function within(day: Sql, { from, to }: Period): Sql {
  return allOf(
    from === null ? null : sql`${day} >= ${from}`,
    to === null ? null : sql`${day} <= ${to}`,
  );
}
