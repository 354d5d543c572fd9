import { Database, sql } from '@adtill/platform';
import type { TestApp } from './app';

/** With one connection, all of an app's statistics can be brought up to date at will. */
export const ONE_CONNECTION = { poolSize: 1 };

/** The pages of tables and indexes that `work` reads, in an app with `ONE_CONNECTION`. */
export async function pagesRead(app: TestApp, work: () => Promise<unknown>) {
  const db = app.nest.get(Database);
  const soFar = async () => {
    await db.query(sql`SELECT pg_stat_force_next_flush()`);
    const [{ pages }] = await db.query<any>(sql`
      SELECT sum(pg_stat_get_blocks_fetched(oid))::integer AS pages FROM pg_class
      WHERE relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')`);
    return pages as number;
  };
  const before = await soFar();
  await work();
  return (await soFar()) - before;
}

/**
 * Runs `statements`, and keeps them and autovacuum out of later counts. Tables then have only the
 * statistics that the test gathers.
 */
export async function fill(app: TestApp, statements: string) {
  await app.sql(`
    DO $$ DECLARE name regclass; BEGIN
      FOR name IN SELECT relid FROM pg_stat_user_tables JOIN pg_class ON oid = relid WHERE relkind = 'r' LOOP
        EXECUTE format('ALTER TABLE %s SET (autovacuum_enabled = off)', name);
      END LOOP; END $$;
    ${statements};
    SELECT pg_stat_force_next_flush()`);
}

/** SQL for an id that sorts as the number `n` does. */
export const idOf = (n: string | number) => `lpad(to_hex(${n}), 32, '0')::uuid`;
