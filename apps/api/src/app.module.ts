import { ActivityModule } from '@adtill/activity';
import { BillingModule } from '@adtill/billing';
import { CatalogModule } from '@adtill/catalog';
import { IdentityModule } from '@adtill/identity';
import { PlatformModule, type PlatformOptions } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { TerminusModule } from '@nestjs/terminus';
import { AccessGuard } from './access.guard';
import type { Config } from './config';
import { HealthController } from './health.controller';
import { Lifecycle } from './lifecycle';

/** The one place that knows every context. Each of them exports its port, and nothing else. */
@Module({
  imports: [TerminusModule.forRoot({ logger: false }), CatalogModule],
  controllers: [HealthController],
  providers: [AccessGuard, Lifecycle],
})
export class AppModule {
  static register(config: Config, platform: PlatformOptions): DynamicModule {
    return {
      module: AppModule,
      imports: [
        PlatformModule.register({
          ...platform,
          database: { poolSize: config.poolSize, ...platform.database },
          queue: { urls: config.natsUrls, ...platform.queue },
        }),
        ActivityModule.register({ allowPrivate: config.webhooksAllowPrivate }),
        BillingModule.register({
          publicUrl: config.publicUrl,
          host: config.host,
          closeAfterDays: config.closeAfterDays,
        }),
        IdentityModule.register(config),
      ],
    };
  }
}
