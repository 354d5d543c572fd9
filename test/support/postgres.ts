import { randomBytes } from 'node:crypto';
import { createCitusDatabase, IS_ON_CITUS, queryAt } from './citus';

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

/** A new, empty database on this run's throwaway PostgreSQL, or on the cluster that it was given. */
export async function createDatabase(): Promise<TestDatabase> {
  const server = process.env.TEST_POSTGRES_URL!;
  if (IS_ON_CITUS) return createCitusDatabase(server);
  const name = `test_${randomBytes(8).toString('hex')}`;
  await queryAt(server, `CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  const drop = async () =>
    void (await queryAt(server, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`));
  return { url: url.href, drop };
}
