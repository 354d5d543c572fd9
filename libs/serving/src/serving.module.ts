import { Module } from '@nestjs/common';
import { CampaignsModule } from '../../billing/src/campaigns/campaigns.module';
import { ChargingModule } from '../../billing/src/charging/charging.module';
import { LedgerModule } from '../../billing/src/ledger/ledger.module';
import { OutboxModule } from '../../billing/src/outbox.module';
import { ChargeLinkHandler } from './application/charge-link';
import { CheckEligibilityHandler } from './application/check-eligibility';
import { DrainSpoolHandler } from './application/drain-spool';
import { EligibilityCache } from './application/eligibility-cache';
import { ForgetVisitorsHandler } from './application/forget-visitors';
import { KeyRing } from './application/key-ring';
import { LinkCharger } from './application/link-charger';
import { LinkSecretStore } from './application/link-secret.store';
import { LinkSpool } from './application/link-spool';
import { ReadLinkHandler } from './application/read-link';
import { RotateLinkSecretHandler } from './application/rotate-link-secret';
import { VisitorClickStore } from './application/visitor-click.store';
import { EligibilityController } from './presentation/eligibility.controller';
import { LinkSecretCli } from './presentation/link-secret.cli';
import { LinkSecretController } from './presentation/link-secret.controller';
import { LinksController } from './presentation/links.controller';
import {
  DrainSpoolJob,
  ForgetVisitorsJob,
  RefreshLinkSecretsJob,
} from './presentation/serving.job';
import { SpoolInstrumentation } from './presentation/spool.instrumentation';
import { DiskLinkSpool } from './store/disk-link-spool';
import { PgLinkSecretStore } from './store/pg-link-secret.store';
import { PgVisitorClickStore } from './store/pg-visitor-click.store';

/** Eligibility and tracking links. */
@Module({
  imports: [CampaignsModule, LedgerModule, ChargingModule, OutboxModule],
  controllers: [EligibilityController, LinkSecretController, LinksController],
  providers: [
    { provide: LinkSpool, useClass: DiskLinkSpool },
    { provide: LinkSecretStore, useClass: PgLinkSecretStore },
    { provide: VisitorClickStore, useClass: PgVisitorClickStore },
    ChargeLinkHandler,
    CheckEligibilityHandler,
    DrainSpoolHandler,
    EligibilityCache,
    ForgetVisitorsHandler,
    KeyRing,
    LinkCharger,
    ReadLinkHandler,
    RotateLinkSecretHandler,
    LinkSecretCli,
    RefreshLinkSecretsJob,
    DrainSpoolJob,
    ForgetVisitorsJob,
    SpoolInstrumentation,
  ],
})
export class ServingModule {}
