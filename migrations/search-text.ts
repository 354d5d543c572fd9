import { searchTextOf } from '@adtill/kernel';
import type { QueryRunner } from 'typeorm';

export const SEARCH_TEXT = `search_text text COLLATE "C" NOT NULL DEFAULT ''`;

const ROWS_AT_A_TIME = 5_000;

/** Sets each row's `search_text` from `fields`, which are SQL. SQL itself cannot fold text. */
export async function fillSearchText(
  runner: QueryRunner,
  table: string,
  fields: string,
): Promise<void> {
  await runner.query(
    `DECLARE unfolded CURSOR FOR SELECT ctid::text AS place, ARRAY[${fields}] AS fields FROM ${table}`,
  );
  for (;;) {
    const rows = (await runner.query(`FETCH ${ROWS_AT_A_TIME} FROM unfolded`)) as {
      place: string;
      fields: (string | null)[];
    }[];
    if (rows.length === 0) break;
    await runner.query(
      `UPDATE ${table} t SET search_text = given.folded
       FROM unnest($1::tid[], $2::text[]) given (place, folded) WHERE t.ctid = given.place`,
      [rows.map(({ place }) => place), rows.map((row) => searchTextOf(...row.fields))],
    );
  }
  await runner.query(`CLOSE unfolded; ANALYZE ${table} (search_text)`);
}
