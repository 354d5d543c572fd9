import { sql, type Sql } from './sql';

/**
 * A `LIMIT` for the head of a queue, which makes PostgreSQL follow the index of the `ORDER BY`. It
 * last saw the queue empty, so with a limit that it could see it would read and sort a whole backlog.
 */
export function firstRows(count: number): Sql {
  return sql`LIMIT (SELECT ${count}::integer)`;
}
