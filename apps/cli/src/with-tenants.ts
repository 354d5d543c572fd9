import { closeTenants, Lifecycle, openTenants, type Config, type OpenTenant } from '@adtill/api';
import { Logger } from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';
import type { ProcessTelemetry } from './telemetry/process-telemetry';

/** `app` opens no schema. It only keeps the private database running, once for all tenants. */
export async function withTenants(
  app: INestApplicationContext,
  config: Config,
  { migrate, telemetry }: { migrate: boolean; telemetry?: ProcessTelemetry },
  work: (tenants: readonly OpenTenant[]) => Promise<void> | void,
): Promise<void> {
  const databaseUrl = await app.get(Lifecycle).locateDatabase(config);
  const tenants = await openTenants(
    { ...config, databaseUrl },
    {
      logger: app.get(Logger),
      migrate: migrate || config.databaseUrl === null,
      telemetryFor: (tenant) => telemetry?.forApp(tenant),
    },
  );
  try {
    await work(tenants);
  } finally {
    await closeTenants(tenants);
  }
}
