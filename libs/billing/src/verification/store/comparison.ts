import { identifier, joinSql, sql, type Sql } from '@adtill/platform';

const MAX_DIFFERENCES_FOR_A_CHECK = 20;

/** A query whose rows are differences: `subject`, `expected` and `found`. */
export interface Check {
  readonly name: string;
  readonly query: Sql;
  /** Left out when only some months are checked. */
  readonly needsAllHistory?: true;
}

interface Comparison {
  readonly key: readonly string[];
  readonly values: readonly string[];
  /** Both give the key and value columns. */
  readonly expected: Sql;
  readonly found: Sql;
}

/** Finds rows that are changed, missing or extra on the `found` side. */
export function compare(name: string, { key, values, expected, found }: Comparison): Check {
  const list = (columns: readonly string[], side: Sql): Sql =>
    joinSql(
      columns.map((column) => sql`${side}${identifier(column)}`),
      ', ',
    );
  const describe = (columns: readonly string[], side: Sql): Sql =>
    sql`concat_ws(', ', ${joinSql(
      columns.map((column) => sql`${column}::text || ' ' || ${side}${identifier(column)}`),
      ', ',
    )})`;
  return rule(
    name,
    sql`
      SELECT ${describe(key, sql``)} AS subject,
        coalesce(nullif(${describe(values, sql`e.`)}, ''), 'nothing') AS expected,
        coalesce(nullif(${describe(values, sql`f.`)}, ''), 'nothing') AS found
      FROM (${expected}) e FULL JOIN (${found}) f USING (${list(key, sql``)})
      WHERE ROW(${list(values, sql`e.`)}) IS DISTINCT FROM ROW(${list(values, sql`f.`)})`,
  );
}

export function overAllHistory(check: Check): Check {
  return { ...check, needsAllHistory: true };
}

export function rule(name: string, breaches: Sql): Check {
  // Without MATERIALIZED, the LIMIT makes PostgreSQL choose a plan that is slow when no rows
  // differ.
  return {
    name,
    query: sql`WITH breaches AS MATERIALIZED (${breaches}) SELECT * FROM breaches LIMIT ${MAX_DIFFERENCES_FOR_A_CHECK}`,
  };
}
