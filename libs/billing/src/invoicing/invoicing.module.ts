import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { CloseAccountHandler } from './application/close-account';
import { CreditInvoiceHandler } from './application/credit-invoice';
import { ExchangeRateStore } from './application/exchange-rate.store';
import { GetInvoiceHandler } from './application/get-invoice';
import { GetSellerHandler } from './application/get-seller';
import { InvoiceDetailsReader } from './application/invoice-details-reader';
import { InvoiceNumbers } from './application/invoice-numbers';
import { InvoiceStore } from './application/invoice.store';
import { Invoicer } from './application/invoicer';
import { ListExchangeRatesHandler } from './application/list-exchange-rates';
import { ListInvoicesHandler } from './application/list-invoices';
import { NoteOverdueInvoicesHandler } from './application/note-overdue-invoices';
import { PutExchangeRateHandler } from './application/put-exchange-rate';
import { PutSellerHandler } from './application/put-seller';
import { RunInvoicesHandler } from './application/run-invoices';
import { SellerStore } from './application/seller.store';
import { UsageStore } from './application/usage.store';
import { DocumentsController } from './presentation/documents/documents.controller';
import { Downloads } from './presentation/documents/download';
import { ExchangeRatesController } from './presentation/exchange-rates.controller';
import { InvoiceRunCli } from './presentation/invoice-run.cli';
import { InvoicesController } from './presentation/invoices.controller';
import { NoteOverdueInvoicesJob } from './presentation/note-overdue-invoices.job';
import { SellerController } from './presentation/seller.controller';
import { PgExchangeRateStore } from './store/pg-exchange-rate.store';
import { PgInvoiceStore } from './store/pg-invoice.store';
import { PgSellerStore } from './store/pg-seller.store';
import { PgUsageStore } from './store/pg-usage.store';

/** Invoices, credit notes, their documents, and the closing of months. */
@Module({
  imports: [LedgerModule, OutboxModule],
  controllers: [DocumentsController, ExchangeRatesController, InvoicesController, SellerController],
  providers: [
    { provide: ExchangeRateStore, useClass: PgExchangeRateStore },
    { provide: InvoiceStore, useClass: PgInvoiceStore },
    { provide: SellerStore, useClass: PgSellerStore },
    { provide: UsageStore, useClass: PgUsageStore },
    CloseAccountHandler,
    CreditInvoiceHandler,
    GetInvoiceHandler,
    GetSellerHandler,
    InvoiceDetailsReader,
    InvoiceNumbers,
    Invoicer,
    ListExchangeRatesHandler,
    ListInvoicesHandler,
    NoteOverdueInvoicesHandler,
    PutExchangeRateHandler,
    PutSellerHandler,
    RunInvoicesHandler,
    Downloads,
    InvoiceRunCli,
    NoteOverdueInvoicesJob,
  ],
  exports: [
    ExchangeRateStore,
    InvoiceStore,
    SellerStore,
    UsageStore,
    InvoiceDetailsReader,
    Invoicer,
  ],
})
export class InvoicingModule {}
