import { ContextStorage } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module';
import { AdjustmentsModule } from './adjustments/adjustments.module';
import { ArchiveModule } from './archive/archive.module';
import { BillingFacade } from './billing.facade';
import { BillingPort } from './billing.port';
import { billingStorage } from './billing.storage';
import { CampaignsModule } from './campaigns/campaigns.module';
import { CatalogSyncModule } from './catalog-sync/catalog-sync.module';
import { ChargingModule } from './charging/charging.module';
import { FundsModule } from './funds/funds.module';
import { InvoicingModule } from './invoicing/invoicing.module';
import { CloseMonthsJob, ClosingSchedule } from './invoicing/presentation/close-months.job';
import { LedgerModule } from './ledger/ledger.module';
import { OpeningModule } from './opening/opening.module';
import { ReportingModule } from './reporting/reporting.module';
import { VerificationModule } from './verification/verification.module';

@Module({
  imports: [
    CampaignsModule,
    LedgerModule,
    ChargingModule,
    InvoicingModule,
    AccountsModule,
    FundsModule,
    OpeningModule,
    AdjustmentsModule,
    ArchiveModule,
    CatalogSyncModule,
    ReportingModule,
    VerificationModule,
  ],
  providers: [
    { provide: ContextStorage, useValue: billingStorage },
    { provide: BillingPort, useClass: BillingFacade },
  ],
  exports: [BillingPort],
})
export class BillingModule {
  static register({ closeAfterDays }: { closeAfterDays: number | null }): DynamicModule {
    return {
      module: BillingModule,
      providers: [
        { provide: ClosingSchedule, useValue: new ClosingSchedule(closeAfterDays) },
        CloseMonthsJob,
      ],
    };
  }
}
