import {
  ContextStorage,
  outboxProviders,
  PublicAddress,
  type AddressOptions,
} from '@adtill/platform';
import { Global, Module, type DynamicModule } from '@nestjs/common';
import { AccountStore } from './application/accounts/account.store';
import { ChangeAccountHandler } from './application/accounts/change-account';
import { GetAccountHandler } from './application/accounts/get-account';
import { Ledger } from './application/accounts/ledger';
import { LedgerStore } from './application/accounts/ledger.store';
import { ListPostingsHandler } from './application/accounts/list-postings';
import { PutAdvertisersHandler } from './application/accounts/put-advertisers';
import { RemoveAdvertiserHandler } from './application/accounts/remove-advertiser';
import { BooksStore } from './application/books/books.store';
import { ReportJournalHandler } from './application/books/report-journal';
import { ReportReceivablesHandler } from './application/books/report-receivables';
import { ReportStatementHandler } from './application/books/report-statement';
import { ReportTrialBalanceHandler } from './application/books/report-trial-balance';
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
import { NoteOverdueInvoicesHandler } from './application/invoicing/note-overdue-invoices';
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
import { Bookkeeper } from './application/funds/bookkeeper';
import { ChargeFeeHandler } from './application/funds/charge-fee';
import { ExpirePromoCreditsHandler } from './application/funds/expire-promo-credits';
import { GrantPromoCreditHandler } from './application/funds/grant-promo-credit';
import { ListMovementsHandler } from './application/funds/list-movements';
import { MovementStore } from './application/funds/movement.store';
import { RecordPaymentHandler } from './application/funds/record-payment';
import { RecordRefundHandler } from './application/funds/record-refund';
import { VoidPaymentHandler } from './application/funds/void-payment';
import { CloseAccountHandler } from './application/invoicing/close-account';
import { CreditInvoiceHandler } from './application/invoicing/credit-invoice';
import { GetInvoiceHandler } from './application/invoicing/get-invoice';
import { GetSellerHandler } from './application/invoicing/get-seller';
import { InvoiceStore } from './application/invoicing/invoice.store';
import { Invoicer } from './application/invoicing/invoicer';
import { ListInvoicesHandler } from './application/invoicing/list-invoices';
import { PutSellerHandler } from './application/invoicing/put-seller';
import { RunInvoicesHandler } from './application/invoicing/run-invoices';
import { SellerStore } from './application/invoicing/seller.store';
import { UsageStore } from './application/invoicing/usage.store';
import { ListReversalsHandler } from './application/reversals/list-reversals';
import { Restitution } from './application/reversals/restitution';
import { ReversalStore } from './application/reversals/reversal.store';
import { ReverseEventsHandler } from './application/reversals/reverse-events';
import { BookChecks } from './application/verification/book-checks';
import { VerifyBooksHandler } from './application/verification/verify-books';
import { BillingFacade } from './billing.facade';
import { BillingPort } from './billing.port';
import { AccountsController } from './presentation/accounts/accounts.controller';
import { BooksController } from './presentation/books/books.controller';
import { EventsController } from './presentation/charging/events.controller';
import { DocumentsController } from './presentation/documents/documents.controller';
import { FundsController } from './presentation/funds/funds.controller';
import { PromoExpiryJob } from './presentation/funds/promo-expiry.job';
import { CloseMonthsJob, ClosingSchedule } from './presentation/invoicing/close-months.job';
import { InvoiceRunCli } from './presentation/invoicing/invoice-run.cli';
import { ImportEventsCli } from './presentation/import/import-events.cli';
import { OverdueJob } from './presentation/invoicing/overdue.job';
import { EligibilityController } from './presentation/serving/eligibility.controller';
import { LinkSecretCli } from './presentation/serving/link-secret.cli';
import { LinkSecretController } from './presentation/serving/link-secret.controller';
import { LinksController } from './presentation/serving/links.controller';
import { ForgetVisitorsJob, KeepKeysAtHand } from './presentation/serving/serving.jobs';
import { ReportCli } from './presentation/reports/report.cli';
import { ReportsController } from './presentation/reports/reports.controller';
import { InvoicesController } from './presentation/invoicing/invoices.controller';
import { SellerController } from './presentation/invoicing/seller.controller';
import { ReversalsController } from './presentation/reversals/reversals.controller';
import { PgAccountStore } from './store/accounts/pg-account.store';
import { PgLedgerStore } from './store/accounts/pg-ledger.store';
import { PgBooksStore } from './store/books/pg-books.store';
import { PgCampaignStore } from './store/campaigns/pg-campaign.store';
import { PgChargeStore } from './store/charging/pg-charge.store';
import { PgLinkSecretStore } from './store/serving/pg-link-secret.store';
import { PgVisitorClickStore } from './store/serving/pg-visitor-click.store';
import { PgEventLogStore } from './store/reports/pg-event-log.store';
import { PgSpendStore } from './store/reports/pg-spend.store';
import { PgMovementStore } from './store/funds/pg-movement.store';
import { PgInvoiceStore } from './store/invoicing/pg-invoice.store';
import { PgSellerStore } from './store/invoicing/pg-seller.store';
import { PgUsageStore } from './store/invoicing/pg-usage.store';
import { PgReversalStore } from './store/reversals/pg-reversal.store';
import { billingStorage, outbox } from './store/tables';
import { PgBookChecks } from './store/verification/pg-book-checks';

export interface BillingOptions extends AddressOptions {
  readonly closeAfterDays?: number | null;
}

@Global()
@Module({
  controllers: [
    AccountsController,
    EventsController,
    ReportsController,
    BooksController,
    EligibilityController,
    LinksController,
    LinkSecretController,
    FundsController,
    InvoicesController,
    DocumentsController,
    SellerController,
    ReversalsController,
  ],
  providers: [
    { provide: ContextStorage, useValue: billingStorage },
    ...outboxProviders(outbox),
    { provide: BillingPort, useClass: BillingFacade },
    { provide: AccountStore, useClass: PgAccountStore },
    { provide: LedgerStore, useClass: PgLedgerStore },
    Ledger,
    { provide: CampaignStore, useClass: PgCampaignStore },
    { provide: ChargeStore, useClass: PgChargeStore },
    { provide: LinkSecretStore, useClass: PgLinkSecretStore },
    { provide: VisitorClickStore, useClass: PgVisitorClickStore },
    { provide: SpendStore, useClass: PgSpendStore },
    { provide: EventLogStore, useClass: PgEventLogStore },
    { provide: BooksStore, useClass: PgBooksStore },
    { provide: MovementStore, useClass: PgMovementStore },
    { provide: InvoiceStore, useClass: PgInvoiceStore },
    { provide: SellerStore, useClass: PgSellerStore },
    { provide: UsageStore, useClass: PgUsageStore },
    { provide: ReversalStore, useClass: PgReversalStore },
    { provide: BookChecks, useClass: PgBookChecks },
    ChangeAccountHandler,
    GetAccountHandler,
    ListPostingsHandler,
    PutAdvertisersHandler,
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
    ReportJournalHandler,
    ReportReceivablesHandler,
    ReportStatementHandler,
    ReportTrialBalanceHandler,
    Bookkeeper,
    ChargeFeeHandler,
    ExpirePromoCreditsHandler,
    GrantPromoCreditHandler,
    ListMovementsHandler,
    RecordPaymentHandler,
    RecordRefundHandler,
    VoidPaymentHandler,
    CloseAccountHandler,
    CreditInvoiceHandler,
    NoteOverdueInvoicesHandler,
    GetInvoiceHandler,
    GetSellerHandler,
    Invoicer,
    ListInvoicesHandler,
    PutSellerHandler,
    RunInvoicesHandler,
    InvoiceRunCli,
    CloseMonthsJob,
    ListReversalsHandler,
    Restitution,
    ReverseEventsHandler,
    VerifyBooksHandler,
    PromoExpiryJob,
    OverdueJob,
    ImportEventsCli,
  ],
  exports: [BillingPort],
})
export class BillingModule {
  static register({ closeAfterDays = null, ...links }: BillingOptions): DynamicModule {
    return {
      module: BillingModule,
      providers: [
        { provide: PublicAddress, useValue: new PublicAddress(links) },
        { provide: ClosingSchedule, useValue: new ClosingSchedule(closeAfterDays) },
      ],
    };
  }
}
