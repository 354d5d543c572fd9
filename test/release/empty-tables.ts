import type { Surroundings } from './surroundings';

/** The tables that no release can fill, each with the reason. */
const ALWAYS_EMPTY = [
  // In release 0.1.0, pg-boss made these for features that Adtill did not use.
  /_queue\.(archive|schedule|subscription)$/,
  // Receipts are written only between services, and tenants cannot be split into services.
  /^[a-z0-9]+_billing\.receipts$/,
  // Only Citus needs these, and a dump is of one PostgreSQL.
  /billing\.account_locks$/,
];

/** The tables without a row. A tenant's table counts as filled if any tenant has a row in it. */
export async function emptyTables({ sql }: Surroundings, tenants: string[]) {
  const tables = await sql(`
    SELECT format('%I.%I', nspname, relname) AS name
    FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind IN ('r', 'p') AND NOT relispartition
      AND nspname NOT IN ('pg_catalog', 'information_schema')`);
  const filled = await sql(
    tables
      .map(({ name }) => `SELECT '${name}' AS name WHERE EXISTS (SELECT FROM ${name})`)
      .join(' UNION ALL '),
  );
  const kindOf = ({ name }: { name: string }) =>
    name.replace(new RegExp(`^(${tenants.join('|')})_`), 'tenant_');
  const filledKinds = new Set(filled.map(kindOf));
  return [...new Set(tables.map(kindOf))].filter(
    (kind) => !filledKinds.has(kind) && !ALWAYS_EMPTY.some((table) => table.test(kind)),
  );
}
