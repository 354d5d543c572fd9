import { Module } from '@nestjs/common';
import { AdjustmentsModule } from '../adjustments/adjustments.module';
import { ArchiveModule } from '../archive/archive.module';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { ChargingModule } from '../charging/charging.module';
import { InvoicingModule } from '../invoicing/invoicing.module';
import { LedgerModule } from '../ledger/ledger.module';
import { BooksStore } from './application/books.store';
import { CountHeldAdvertisersHandler } from './application/count-held-advertisers';
import { CountOverdueInvoicesHandler } from './application/count-overdue-invoices';
import { EventLogStore } from './application/event-log.store';
import { ExportEventsHandler } from './application/export-events';
import { FindLegalNamesHandler } from './application/find-legal-names';
import { GetChargeHandler } from './application/get-charge';
import { GetOpenItemsHandler } from './application/get-open-items';
import { GetOpenItemsLetterHandler } from './application/get-open-items-letter';
import { ListEventsHandler } from './application/list-events';
import { ReportJournalHandler } from './application/report-journal';
import { ReportReceivablesHandler } from './application/report-receivables';
import { ReportReconciliationHandler } from './application/report-reconciliation';
import { ReportSalesHandler } from './application/report-sales';
import { ReportSpendHandler } from './application/report-spend';
import { ReportStatementHandler } from './application/report-statement';
import { ReportTaxHandler } from './application/report-tax';
import { ReportTrialBalanceHandler } from './application/report-trial-balance';
import { SearchBillingHandler } from './application/search-billing';
import { SearchStore } from './application/search.store';
import { SpendStore } from './application/spend.store';
import { SumsStore } from './application/sums.store';
import { UpdateSumsHandler } from './application/update-sums';
import { BillingAttentionController } from './presentation/attention.controller';
import { BooksController } from './presentation/books.controller';
import { EventsController } from './presentation/events.controller';
import { OpenItemsController } from './presentation/open-items.controller';
import { ReportCli } from './presentation/report.cli';
import { ReportsController } from './presentation/reports.controller';
import { SalesController } from './presentation/sales.controller';
import { UpdateSumsJob } from './presentation/update-sums.job';
import { PgBooksStore } from './store/pg-books.store';
import { PgEventLogStore } from './store/pg-event-log.store';
import { PgSearchStore } from './store/pg-search.store';
import { PgSpendStore } from './store/pg-spend.store';
import { PgSumsStore } from './store/pg-sums.store';

/** Spend, events, statements and the accountant's reports. It writes only the sums that it keeps for them. */
@Module({
  imports: [
    CampaignsModule,
    LedgerModule,
    ChargingModule,
    InvoicingModule,
    AdjustmentsModule,
    ArchiveModule,
  ],
  controllers: [
    BillingAttentionController,
    BooksController,
    EventsController,
    OpenItemsController,
    ReportsController,
    SalesController,
  ],
  providers: [
    { provide: BooksStore, useClass: PgBooksStore },
    { provide: EventLogStore, useClass: PgEventLogStore },
    { provide: SearchStore, useClass: PgSearchStore },
    { provide: SpendStore, useClass: PgSpendStore },
    { provide: SumsStore, useClass: PgSumsStore },
    CountHeldAdvertisersHandler,
    CountOverdueInvoicesHandler,
    ExportEventsHandler,
    FindLegalNamesHandler,
    GetChargeHandler,
    GetOpenItemsHandler,
    GetOpenItemsLetterHandler,
    ListEventsHandler,
    ReportJournalHandler,
    ReportReceivablesHandler,
    ReportReconciliationHandler,
    ReportSalesHandler,
    ReportSpendHandler,
    ReportStatementHandler,
    ReportTaxHandler,
    ReportTrialBalanceHandler,
    SearchBillingHandler,
    UpdateSumsHandler,
    UpdateSumsJob,
    ReportCli,
  ],
})
export class ReportingModule {}
