import type { Period } from '@adtill/kernel';
import { allOf, sql, type Sql } from '@adtill/platform';

export function equalIfGiven(column: Sql, value: string | null): Sql | null {
  return value === null ? null : sql`${column} = ${value}`;
}

export function within(day: Sql, { from, to }: Period): Sql {
  return allOf(
    from === null ? null : sql`${day} >= ${from}`,
    to === null ? null : sql`${day} <= ${to}`,
  );
}
