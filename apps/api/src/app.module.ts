import { ActivityModule } from '@adtill/activity';
import { BillingModule } from '@adtill/billing';
import { CatalogModule } from '@adtill/catalog';
import { IdentityModule } from '@adtill/identity';
import { PlatformModule, type PlatformOptions } from '@adtill/platform';
import { Module, type DynamicModule, type Type } from '@nestjs/common';
import { TerminusModule } from '@nestjs/terminus';
import { AccessGuard } from './access.guard';
import type { Config, ContextName } from './config';
import { HealthController } from './health.controller';
import { Lifecycle } from './lifecycle';
import { reach, RemotePortsModule, runsHere } from './peers';
import { BILLING } from './ports';

/** The one place that knows every context. Each of them exports its port, and nothing else. */
@Module({
  imports: [TerminusModule.forRoot({ logger: false })],
  controllers: [HealthController],
  providers: [AccessGuard, Lifecycle],
})
export class AppModule {
  static register(config: Config, platform: PlatformOptions): DynamicModule {
    const modules: Record<ContextName, DynamicModule | Type> = {
      catalog: runsHere(config, 'billing')
        ? CatalogModule
        : CatalogModule.apartFrom(reach(config, BILLING)),
      activity: ActivityModule.register({ allowPrivate: config.webhooksAllowPrivate }),
      billing: BillingModule.register({
        publicUrl: config.publicUrl,
        host: config.host,
        closeAfterDays: config.closeAfterDays,
      }),
      identity: IdentityModule.register(config),
    };
    return {
      module: AppModule,
      imports: [
        PlatformModule.register({
          ...platform,
          database: {
            poolSize: config.poolSize,
            poolMode: config.poolMode,
            replicaUrl: config.replicaUrl,
            tenant: config.tenant,
            ...platform.database,
          },
          queue: { urls: config.natsUrls, tenant: config.tenant, ...platform.queue },
          spool: { dataDir: config.dataDir, maxMib: config.spoolMib, ...platform.spool },
        }),
        RemotePortsModule.register(config),
        ...Object.entries(modules).flatMap(([name, each]) =>
          runsHere(config, name) ? [each] : [],
        ),
      ],
    };
  }
}
