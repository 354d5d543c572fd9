import { labelLogger, type PlatformOptions, type Telemetry } from '@adtill/platform';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { configFor, type Config } from '../config';
import { createApp } from '../create-app';
import { Lifecycle } from '../lifecycle';
import type { Tenant } from './tenant-settings';

export interface OpenTenant extends Pick<Tenant, 'name' | 'host' | 'publicUrl'> {
  readonly app: NestFastifyApplication;
  /** The migrations that opening it applied. */
  readonly applied: readonly string[];
}

interface TenantOptions extends PlatformOptions {
  readonly migrate: boolean;
  readonly telemetryFor?: (tenant: string) => Telemetry | undefined;
}

/** Gives each tenant a whole application of its own. None of them listens; `TenantRouter` does. */
export async function openTenants(
  config: Config,
  { migrate, telemetryFor, ...platform }: TenantOptions,
): Promise<OpenTenant[]> {
  const tenants: OpenTenant[] = [];
  for (const { name, host, publicUrl } of config.tenants) {
    const own = configFor(config, name);
    let app: NestFastifyApplication | undefined;
    try {
      const logger = labelLogger(platform.logger, { tenant: name });
      app = await createApp(own, { ...platform, logger, telemetry: telemetryFor?.(name) });
      const applied = await app.get(Lifecycle).openDatabase(own, { migrate });
      tenants.push({ name, host, publicUrl, app, applied });
    } catch (cause) {
      await Promise.all([app?.close(), closeTenants(tenants)]);
      throw new Error(`Tenant ${name}: ${(cause as Error).message}`, { cause });
    }
  }
  return tenants;
}

export async function closeTenants(tenants: readonly OpenTenant[]): Promise<void> {
  await Promise.all(tenants.map(({ app }) => app.close()));
}
