import { Lifecycle, type Config } from '@adtill/api';
import { printResult } from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';
import { withTenants } from './with-tenants';

export async function migrate(
  app: INestApplicationContext,
  config: Config,
  json: boolean,
): Promise<void> {
  const print = (applied: readonly string[]): void => {
    const lines = [...applied.map((name) => `Applied ${name}`), 'The database is up to date.'];
    printResult(json, { applied }, lines.join('\n'));
  };
  if (config.tenants.length === 0) {
    print(await app.get(Lifecycle).openDatabase(config, { migrate: true }));
    return;
  }
  await withTenants(app, config, { migrate: true }, (tenants) =>
    print(tenants.flatMap(({ name, applied }) => applied.map((step) => `${name}/${step}`))),
  );
}
