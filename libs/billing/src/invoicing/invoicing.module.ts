import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { CloseAccountHandler } from './application/close-account';
import { CreditInvoiceHandler } from './application/credit-invoice';
import { GetInvoiceHandler } from './application/get-invoice';
import { GetSellerHandler } from './application/get-seller';
import { InvoiceStore } from './application/invoice.store';
import { Invoicer } from './application/invoicer';
import { ListInvoicesHandler } from './application/list-invoices';
import { NoteOverdueInvoicesHandler } from './application/note-overdue-invoices';
import { PutSellerHandler } from './application/put-seller';
import { RunInvoicesHandler } from './application/run-invoices';
import { SellerStore } from './application/seller.store';
import { UsageStore } from './application/usage.store';
import { DocumentsController } from './presentation/documents/documents.controller';
import { Downloads } from './presentation/documents/download';
import { InvoiceRunCli } from './presentation/invoice-run.cli';
import { InvoicesController } from './presentation/invoices.controller';
import { NoteOverdueInvoicesJob } from './presentation/note-overdue-invoices.job';
import { SellerController } from './presentation/seller.controller';
import { PgInvoiceStore } from './store/pg-invoice.store';
import { PgSellerStore } from './store/pg-seller.store';
import { PgUsageStore } from './store/pg-usage.store';

/** Invoices, credit notes, their documents, and the closing of months. */
@Module({
  imports: [LedgerModule, OutboxModule],
  controllers: [DocumentsController, InvoicesController, SellerController],
  providers: [
    { provide: InvoiceStore, useClass: PgInvoiceStore },
    { provide: SellerStore, useClass: PgSellerStore },
    { provide: UsageStore, useClass: PgUsageStore },
    CloseAccountHandler,
    CreditInvoiceHandler,
    GetInvoiceHandler,
    GetSellerHandler,
    Invoicer,
    ListInvoicesHandler,
    NoteOverdueInvoicesHandler,
    PutSellerHandler,
    RunInvoicesHandler,
    Downloads,
    InvoiceRunCli,
    NoteOverdueInvoicesJob,
  ],
  exports: [InvoiceStore, UsageStore, Invoicer],
})
export class InvoicingModule {}
