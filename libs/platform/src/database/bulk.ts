import type { Money } from '@adtill/kernel';
import { ArrayParameter } from './array-parameter';
import { identifier, joinSql, Sql, sql } from './sql';
import type { Table } from './table';

type ColumnOf<Row> = keyof Row & string;

/** PostgreSQL gives a `numeric` or a `bigint` as text. It may be written as money, or as a number. */
export type Written<Row> = {
  readonly [Column in keyof Row]:
    Row[Column] | (string extends Row[Column] ? Money | number : never);
};

/**
 * Many rows as one array parameter for each column, under the name `given`. However many rows
 * there are, the statement's text stays the same. At least one column must hold no null.
 */
export function unnest<Row extends object, Column extends ColumnOf<Row>>(
  table: Table<Row>,
  columns: readonly Column[],
  rows: readonly Written<Pick<Row, Column>>[],
): Sql {
  const arrays = columns.map((column) => ({
    column,
    array: new ArrayParameter(String(table.shape.columns[column].type)),
  }));
  // Row by row, so that each is fetched from memory once.
  for (const row of rows) for (const { column, array } of arrays) array.add(row[column]);
  const between = arrays.map(
    ({ column, array }, place) =>
      `::${array.type}[]) AS "${column}"${place < arrays.length - 1 ? ', unnest(' : ') AS given'}`,
  );
  return new Sql(
    ['(SELECT unnest(', ...between],
    arrays.map(({ array }) => array.encode()),
  );
}

/** For a prepared statement, which `*` would break when a migration adds a column. */
export function columnsOf<Row extends object>(table: Table<Row>): Sql {
  return columnList(Object.keys(table.shape.columns));
}

/** In an `ON CONFLICT` that follows, the stored row is called `present`. */
export function insertAll<Row extends object>(
  table: Table<Row>,
  rows: readonly Written<NoInfer<Row>>[],
  into: Table<Row> | Sql = table,
): Sql {
  const columns = Object.keys(table.shape.columns) as ColumnOf<Row>[];
  return sql`INSERT INTO ${into} AS present (${columnList(columns)}) SELECT * FROM ${unnest(table, columns, rows)}`;
}

export function updateAll<Row extends object, Column extends ColumnOf<Row>>(
  table: Table<Row>,
  key: Column,
  columns: readonly Column[],
  rows: readonly Written<Pick<Row, Column>>[],
): Sql {
  const assignments = columns.map(identifier).map((column) => sql`${column} = given.${column}`);
  return sql`
    UPDATE ${table} AS present SET ${joinSql(assignments, ', ')}
    FROM ${unnest(table, [key, ...columns], rows)}
    WHERE present.${identifier(key)} = given.${identifier(key)}`;
}

/** Writes that do not read each other's rows, as one statement and so one round trip. */
export function together(writes: readonly Sql[]): Sql {
  const steps = writes.map((write, index) => sql`${identifier(`write_${index}`)} AS (${write})`);
  return sql`WITH ${joinSql(steps, ', ')} SELECT`;
}

function columnList(columns: readonly string[]): Sql {
  return new Sql([columns.map((column) => `"${column}"`).join(', ')], []);
}
