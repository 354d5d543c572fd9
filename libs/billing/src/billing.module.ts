import { ContextStorage } from '@adtill/platform';
import { Global, Module, type DynamicModule } from '@nestjs/common';
import { AccountStore } from './application/accounts/account.store';
import { ChangeAccountHandler } from './application/accounts/change-account';
import { GetAccountHandler } from './application/accounts/get-account';
import { LedgerStore } from './application/accounts/ledger.store';
import { ListPaymentsHandler } from './application/accounts/list-payments';
import { ListPostingsHandler } from './application/accounts/list-postings';
import { PaymentStore } from './application/accounts/payment.store';
import { PutAdvertisersHandler } from './application/accounts/put-advertisers';
import { RecordPaymentHandler } from './application/accounts/record-payment';
import { RemoveAdvertiserHandler } from './application/accounts/remove-advertiser';
import { CampaignStore } from './application/campaigns/campaign.store';
import { GetStandingsHandler } from './application/campaigns/get-standings';
import { ListTermsHandler } from './application/campaigns/list-terms';
import { PutTermsHandler } from './application/campaigns/put-terms';
import { RemoveCampaignHandler } from './application/campaigns/remove-campaign';
import { ResolveExternalIdsHandler } from './application/campaigns/resolve-external-ids';
import { ChargeBatch } from './application/charging/charge-batch';
import { ChargeEventsHandler } from './application/charging/charge-events';
import { ChargeQueue } from './application/charging/charge-queue';
import { ChargeStore } from './application/charging/charge.store';
import { EventSorter } from './application/charging/event-sorter';
import { GetChargeHandler } from './application/charging/get-charge';
import { RehearseChargesHandler } from './application/charging/rehearse-charges';
import { Tills } from './application/charging/tills';
import { CampaignView } from './application/serving/campaign-view';
import { ChargeLinkHandler } from './application/serving/charge-link';
import { CheckEligibilityHandler } from './application/serving/check-eligibility';
import { ForgetVisitorsHandler } from './application/serving/forget-visitors';
import { KeyRing } from './application/serving/key-ring';
import { LinkSecretStore } from './application/serving/link-secret.store';
import { ReadLinkHandler } from './application/serving/read-link';
import { RotateLinkSecretHandler } from './application/serving/rotate-link-secret';
import { VisitorClickStore } from './application/serving/visitor-click.store';
import { EventLogStore } from './application/reports/event-log.store';
import { ExportEventsHandler } from './application/reports/export-events';
import { ListEventsHandler } from './application/reports/list-events';
import { ReportSpendHandler } from './application/reports/report-spend';
import { SpendStore } from './application/reports/spend.store';
import { BookChecks } from './application/verification/book-checks';
import { VerifyBooksHandler } from './application/verification/verify-books';
import { BillingFacade } from './billing.facade';
import { BillingPort } from './billing.port';
import { AccountsController } from './presentation/accounts/accounts.controller';
import { EventsController } from './presentation/charging/events.controller';
import { ImportEventsCli } from './presentation/import/import-events.cli';
import { EligibilityController } from './presentation/serving/eligibility.controller';
import { LinkBase, type LinkOptions } from './presentation/serving/link-addresses';
import { LinkSecretCli } from './presentation/serving/link-secret.cli';
import { LinkSecretController } from './presentation/serving/link-secret.controller';
import { LinksController } from './presentation/serving/links.controller';
import { ForgetVisitorsJob, KeepKeysAtHand } from './presentation/serving/serving.jobs';
import { ReportCli } from './presentation/reports/report.cli';
import { ReportsController } from './presentation/reports/reports.controller';
import { PgAccountStore } from './store/accounts/pg-account.store';
import { PgLedgerStore } from './store/accounts/pg-ledger.store';
import { PgPaymentStore } from './store/accounts/pg-payment.store';
import { PgCampaignStore } from './store/campaigns/pg-campaign.store';
import { PgChargeStore } from './store/charging/pg-charge.store';
import { PgLinkSecretStore } from './store/serving/pg-link-secret.store';
import { PgVisitorClickStore } from './store/serving/pg-visitor-click.store';
import { PgEventLogStore } from './store/reports/pg-event-log.store';
import { PgSpendStore } from './store/reports/pg-spend.store';
import { billingStorage } from './store/tables';
import { PgBookChecks } from './store/verification/pg-book-checks';

@Global()
@Module({
  controllers: [
    AccountsController,
    EventsController,
    ReportsController,
    EligibilityController,
    LinksController,
    LinkSecretController,
  ],
  providers: [
    { provide: ContextStorage, useValue: billingStorage },
    { provide: BillingPort, useClass: BillingFacade },
    { provide: AccountStore, useClass: PgAccountStore },
    { provide: LedgerStore, useClass: PgLedgerStore },
    { provide: PaymentStore, useClass: PgPaymentStore },
    { provide: CampaignStore, useClass: PgCampaignStore },
    { provide: ChargeStore, useClass: PgChargeStore },
    { provide: LinkSecretStore, useClass: PgLinkSecretStore },
    { provide: VisitorClickStore, useClass: PgVisitorClickStore },
    { provide: SpendStore, useClass: PgSpendStore },
    { provide: EventLogStore, useClass: PgEventLogStore },
    { provide: BookChecks, useClass: PgBookChecks },
    ChangeAccountHandler,
    GetAccountHandler,
    ListPaymentsHandler,
    ListPostingsHandler,
    PutAdvertisersHandler,
    RecordPaymentHandler,
    RemoveAdvertiserHandler,
    GetStandingsHandler,
    ListTermsHandler,
    PutTermsHandler,
    RemoveCampaignHandler,
    ResolveExternalIdsHandler,
    ChargeBatch,
    ChargeEventsHandler,
    ChargeQueue,
    EventSorter,
    GetChargeHandler,
    RehearseChargesHandler,
    Tills,
    CampaignView,
    ChargeLinkHandler,
    CheckEligibilityHandler,
    ForgetVisitorsHandler,
    KeyRing,
    ReadLinkHandler,
    RotateLinkSecretHandler,
    ForgetVisitorsJob,
    KeepKeysAtHand,
    LinkSecretCli,
    ExportEventsHandler,
    ListEventsHandler,
    ReportSpendHandler,
    ReportCli,
    VerifyBooksHandler,
    ImportEventsCli,
  ],
  exports: [BillingPort],
})
export class BillingModule {
  static register(links: LinkOptions): DynamicModule {
    return {
      module: BillingModule,
      providers: [{ provide: LinkBase, useValue: new LinkBase(links) }],
    };
  }
}
