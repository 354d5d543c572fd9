import { ContextStorage } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { AllowancesModule } from './allowances/allowances.module';
import { ChargeLinkHandler } from './application/charge-link';
import { CheckEligibilityHandler } from './application/check-eligibility';
import { DrainSpoolHandler } from './application/drain-spool';
import { EligibilityCache } from './application/eligibility-cache';
import { ForgetVisitorsHandler } from './application/forget-visitors';
import { GetPaceLineHandler } from './application/get-pace-line';
import { LinkCharger } from './application/link-charger';
import { LinkSpool } from './application/link-spool';
import { ReadLinkHandler } from './application/read-link';
import { RotateLinkSecretHandler } from './application/rotate-link-secret';
import { VisitorClickStore } from './application/visitor-click.store';
import { AuctionsModule } from './auctions/auctions.module';
import { BidsModule } from './bids/bids.module';
import { AttributionWindow } from './domain/attribution-window';
import { LinkKeysModule } from './link-keys.module';
import { OutboxModule } from './outbox.module';
import { DrainSpoolJob } from './presentation/drain-spool.job';
import { EligibilityController } from './presentation/eligibility.controller';
import { ForgetVisitorsJob } from './presentation/forget-visitors.job';
import { LinkSecretCli } from './presentation/link-secret.cli';
import { LinkSecretController } from './presentation/link-secret.controller';
import { LinksController } from './presentation/links.controller';
import { PacingController } from './presentation/pacing.controller';
import { RefreshLinkSecretsJob } from './presentation/refresh-link-secrets.job';
import { SpoolMetrics } from './presentation/spool.metrics';
import { PurchasesModule } from './purchases/purchases.module';
import { servingStorage } from './serving.storage';
import { DiskLinkSpool } from './store/disk-link-spool';
import { PgVisitorClickStore } from './store/pg-visitor-click.store';

@Module({
  imports: [LinkKeysModule, OutboxModule],
  controllers: [EligibilityController, LinkSecretController, LinksController, PacingController],
  providers: [
    { provide: ContextStorage, useValue: servingStorage },
    { provide: LinkSpool, useClass: DiskLinkSpool },
    { provide: VisitorClickStore, useClass: PgVisitorClickStore },
    ChargeLinkHandler,
    CheckEligibilityHandler,
    DrainSpoolHandler,
    EligibilityCache,
    ForgetVisitorsHandler,
    GetPaceLineHandler,
    LinkCharger,
    ReadLinkHandler,
    RotateLinkSecretHandler,
    LinkSecretCli,
    RefreshLinkSecretsJob,
    DrainSpoolJob,
    ForgetVisitorsJob,
    SpoolMetrics,
  ],
})
export class ServingModule {
  static register(
    { billing, catalog }: Record<'billing' | 'catalog', DynamicModule>,
    { attributionDays }: { readonly attributionDays: number },
  ): DynamicModule {
    const window = new AttributionWindow(attributionDays);
    const bids = BidsModule.register({ catalog });
    const allowances = AllowancesModule.register({ billing }, window);
    const auctions = AuctionsModule.register({ billing, bids, allowances });
    const purchases = PurchasesModule.register({ billing }, window);
    return { module: ServingModule, imports: [billing, allowances, auctions, purchases] };
  }
}
