import type { MigrationStep } from '@adtill/platform';
import type { QueryRunner } from 'typeorm';

/** 16 MB, which takes about a second. */
const PAGES_AT_A_TIME = 2_048;

/** One statement that is safe to repeat. */
export function statementStep(what: string, statement: string): MigrationStep {
  return { what, advance: (runner) => runner.query(statement).then(() => 1) };
}

/** A step for each index, so that an interruption loses only one. The values are what follows `ON`. */
export function indexSteps(indexes: Record<string, string>): MigrationStep[] {
  return Object.entries(indexes).map(([name, on]) =>
    statementStep(`building the index ${name}`, `CREATE INDEX IF NOT EXISTS ${name} ON ${on}`),
  );
}

/**
 * Empties the table `from`, whose rows `insert` reads as `moved`, in the WITH that it continues. Each row
 * is in one of the two tables at any moment, so no position needs to be stored. Going by pages keeps the rows
 * in their order.
 */
export function moveRowsStep(what: string, from: string, insert: string): MigrationStep {
  let page = 0;
  const advance = async (runner: QueryRunner): Promise<number> => {
    const end = page + PAGES_AT_A_TIME;
    await runner.query(`
      WITH moved AS (DELETE FROM ${from} WHERE ctid >= '(${page},0)' AND ctid < '(${end},0)' RETURNING *) ${insert}`);
    const [{ pages }] = await runner.manager.query<[{ pages: number }]>(
      `SELECT (pg_relation_size('${from}') / current_setting('block_size')::integer)::integer AS pages`,
    );
    page = end < pages ? end : 0;
    if (end < pages) return end / pages;
    // A VACUUM FULL in between can have put rows on earlier pages.
    if ((await runner.manager.query<unknown[]>(`SELECT FROM ${from} LIMIT 1`)).length > 0) return 0;
    await runner.query(`TRUNCATE ${from}`);
    return 1;
  };
  return { what, advance };
}
