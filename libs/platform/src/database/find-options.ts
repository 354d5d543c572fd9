import type { PageRequest } from '@adtill/kernel';
import {
  And,
  Equal,
  FindOperator,
  LessThan,
  MoreThan,
  type FindManyOptions,
  type FindOptionsOrder,
  type FindOptionsWhere,
} from 'typeorm';
import { sql, type Sql } from './sql';

/**
 * Options for a `find` of one page by a unique column, with one row more for `pageOf`.
 * A filter of null does not filter.
 */
export function seek<Row>(
  column: keyof Row & string,
  { limit, after, order }: PageRequest<string>,
  filter: { [Column in keyof FindOptionsWhere<Row>]: FindOptionsWhere<Row>[Column] | null },
): FindManyOptions<Row> {
  const past = order === 'asc' ? MoreThan : LessThan;
  const conditions = Object.entries(filter).filter(([, condition]) => condition !== null);
  const where = Object.fromEntries(conditions) as FindOptionsWhere<Row>;
  const within = where[column];
  return {
    where:
      after === null
        ? where
        : { ...where, [column]: within ? And(asOperator(within), past(after)) : past(after) },
    order: { [column]: order } as FindOptionsOrder<Row>,
    take: limit + 1,
  };
}

function asOperator(condition: unknown): FindOperator<unknown> {
  return condition instanceof FindOperator ? condition : Equal(condition);
}

/** For a page in SQL: the operator that finds rows past the cursor, and the direction to sort in. */
export function seekOperators(order: 'asc' | 'desc'): [beyond: Sql, direction: Sql] {
  return order === 'asc' ? [sql`>`, sql`ASC`] : [sql`<`, sql`DESC`];
}
