import { ActivityModule } from '@adtill/activity';
import { BillingModule } from '@adtill/billing';
import { CatalogModule } from '@adtill/catalog';
import { IdentityModule } from '@adtill/identity';
import { PaymentsModule } from '@adtill/payments';
import { EventsModule, PlatformModule, type PlatformOptions } from '@adtill/platform';
import { ServingModule } from '@adtill/serving';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TerminusModule } from '@nestjs/terminus';
import { AccessGuard } from './access.guard';
import { Authentication } from './authentication';
import type { Config } from './config';
import { HealthController } from './health.controller';
import { Lifecycle, PrivateDatabase } from './lifecycle';
import { isLeftOut, RemoteContextModule, remoteFeeds, runsHere, timeLeaderOf } from './peers';
import { BILLING, CATALOG, IDENTITY, PAYMENTS } from './ports';

export interface AppOptions extends PlatformOptions {
  readonly privateDatabase?: PrivateDatabase;
}

/** The one place that knows every context. Each of them exports its port, and nothing else. */
@Module({
  imports: [TerminusModule.forRoot({ logger: false })],
  controllers: [HealthController],
  providers: [Authentication, { provide: APP_GUARD, useClass: AccessGuard }, Lifecycle],
})
export class AppModule {
  static register(config: Config, options: AppOptions): DynamicModule {
    const { privateDatabase = new PrivateDatabase(), ...platform } = options;
    const { poolSize, poolMode, replicaUrl, tenant, natsUrls } = config;
    const database = { poolSize, poolMode, replicaUrl, tenant, ...platform.database };
    const queue = { urls: natsUrls, tenant, ...platform.queue };
    return {
      module: AppModule,
      imports: [
        PlatformModule.register(
          { ...platform, database, queue, timeLeader: timeLeaderOf(config) },
          config,
        ),
        EventsModule.register(remoteFeeds(config)),
        ...contextModules(config),
      ],
      providers: [{ provide: PrivateDatabase, useValue: privateDatabase }],
    };
  }
}

/** Each context imports those that it calls: the real module, or one that calls another service. */
function contextModules(config: Config): DynamicModule[] {
  const billing = runsHere(config, 'billing')
    ? BillingModule.register(config)
    : RemoteContextModule.register(config, BILLING);
  const catalog = !runsHere(config, 'catalog')
    ? RemoteContextModule.register(config, CATALOG)
    : runsHere(config, 'billing')
      ? CatalogModule.register({ billing })
      : CatalogModule.withRemoteBilling({ billing });
  const identity = runsHere(config, 'identity')
    ? IdentityModule.register({ catalog }, config)
    : RemoteContextModule.register(config, IDENTITY);
  const serving = runsHere(config, 'serving')
    ? [ServingModule.register({ billing, catalog }, config)]
    : [];
  const payments = runsHere(config, 'payments')
    ? [PaymentsModule.register({ billing }, config)]
    : isLeftOut(config, 'payments')
      ? []
      : [RemoteContextModule.register(config, PAYMENTS)];
  const activity = runsHere(config, 'activity')
    ? [ActivityModule.register({ billing, identity }, config)]
    : [];
  return [identity, catalog, billing, ...serving, ...payments, ...activity];
}
