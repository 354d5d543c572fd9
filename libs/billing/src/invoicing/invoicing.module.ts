import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { AnnounceRemindersHandler } from './application/announce-reminders';
import { CloseAccountHandler } from './application/close-account';
import { CloseMonthHandler } from './application/close-month';
import { CorrectionLock } from './application/correction-lock';
import { CreditInvoiceHandler } from './application/credit-invoice';
import { ExchangeRateStore } from './application/exchange-rate.store';
import { GetDocumentHandler } from './application/get-document';
import { GetInvoiceHandler } from './application/get-invoice';
import { GetRoutedInvoiceHandler } from './application/get-routed-invoice';
import { GetSellerHandler } from './application/get-seller';
import { GetSettledInvoiceHandler } from './application/get-settled-invoice';
import { InvoiceDetailsReader } from './application/invoice-details-reader';
import { InvoiceNumbers } from './application/invoice-numbers';
import { InvoiceStore } from './application/invoice.store';
import { Invoicer } from './application/invoicer';
import { ListExchangeRatesHandler } from './application/list-exchange-rates';
import { ListInvoicesHandler } from './application/list-invoices';
import { ListWriteOffsHandler } from './application/list-write-offs';
import { LockedInvoices } from './application/locked-invoices';
import { NoteOverdueInvoicesHandler } from './application/note-overdue-invoices';
import { PutExchangeRateHandler } from './application/put-exchange-rate';
import { ChangeSellerHandler } from './application/change-seller';
import { ReissueInvoiceHandler } from './application/reissue-invoice';
import { ReminderStore } from './application/reminder.store';
import { Reminders } from './application/reminders';
import { RunInvoicesHandler } from './application/run-invoices';
import { SellerStore } from './application/seller.store';
import { SettlementStore } from './application/settlement.store';
import { Settlements } from './application/settlements';
import { UsageStore } from './application/usage.store';
import { VoidWriteOffHandler } from './application/void-write-off';
import { WriteBacks } from './application/write-backs';
import { WriteOffInvoiceHandler } from './application/write-off-invoice';
import { WriteOffStore } from './application/write-off.store';
import { AnnounceRemindersJob } from './presentation/announce-reminders.job';
import { DocumentsController } from './presentation/documents/documents.controller';
import { Downloads } from './presentation/documents/download';
import { ExchangeRatesController } from './presentation/exchange-rates.controller';
import { InvoiceRunCli } from './presentation/invoice-run.cli';
import { InvoicesController } from './presentation/invoices.controller';
import { NoteOverdueInvoicesJob } from './presentation/note-overdue-invoices.job';
import { SellerController } from './presentation/seller.controller';
import { WriteOffsController } from './presentation/write-offs.controller';
import { PgCorrectionLock } from './store/pg-correction-lock';
import { PgExchangeRateStore } from './store/pg-exchange-rate.store';
import { PgInvoiceStore } from './store/pg-invoice.store';
import { PgReminderStore } from './store/pg-reminder.store';
import { PgSellerStore } from './store/pg-seller.store';
import { PgSettlementStore } from './store/pg-settlement.store';
import { PgUsageStore } from './store/pg-usage.store';
import { PgWriteOffStore } from './store/pg-write-off.store';

/** Invoices, credit notes, their documents, and the closing of months. */
@Module({
  imports: [LedgerModule, OutboxModule],
  controllers: [
    DocumentsController,
    ExchangeRatesController,
    InvoicesController,
    SellerController,
    WriteOffsController,
  ],
  providers: [
    { provide: CorrectionLock, useClass: PgCorrectionLock },
    { provide: ExchangeRateStore, useClass: PgExchangeRateStore },
    { provide: InvoiceStore, useClass: PgInvoiceStore },
    { provide: ReminderStore, useClass: PgReminderStore },
    { provide: SellerStore, useClass: PgSellerStore },
    { provide: SettlementStore, useClass: PgSettlementStore },
    { provide: UsageStore, useClass: PgUsageStore },
    { provide: WriteOffStore, useClass: PgWriteOffStore },
    AnnounceRemindersHandler,
    CloseAccountHandler,
    CloseMonthHandler,
    CreditInvoiceHandler,
    GetDocumentHandler,
    GetInvoiceHandler,
    GetRoutedInvoiceHandler,
    GetSellerHandler,
    GetSettledInvoiceHandler,
    InvoiceDetailsReader,
    InvoiceNumbers,
    Invoicer,
    ListExchangeRatesHandler,
    ListInvoicesHandler,
    ListWriteOffsHandler,
    LockedInvoices,
    NoteOverdueInvoicesHandler,
    PutExchangeRateHandler,
    ChangeSellerHandler,
    ReissueInvoiceHandler,
    Reminders,
    RunInvoicesHandler,
    Settlements,
    VoidWriteOffHandler,
    WriteBacks,
    WriteOffInvoiceHandler,
    Downloads,
    InvoiceRunCli,
    AnnounceRemindersJob,
    NoteOverdueInvoicesJob,
  ],
  exports: [
    CorrectionLock,
    Downloads,
    ExchangeRateStore,
    InvoiceStore,
    SellerStore,
    UsageStore,
    WriteOffStore,
    InvoiceDetailsReader,
    Invoicer,
    Settlements,
    WriteBacks,
  ],
})
export class InvoicingModule {}
