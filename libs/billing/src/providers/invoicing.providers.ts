import type { Provider } from '@nestjs/common';
import { CloseAccountHandler } from '../application/invoicing/close-account';
import { CreditInvoiceHandler } from '../application/invoicing/credit-invoice';
import { GetInvoiceHandler } from '../application/invoicing/get-invoice';
import { GetSellerHandler } from '../application/invoicing/get-seller';
import { InvoiceStore } from '../application/invoicing/invoice.store';
import { Invoicer } from '../application/invoicing/invoicer';
import { ListInvoicesHandler } from '../application/invoicing/list-invoices';
import { NoteOverdueInvoicesHandler } from '../application/invoicing/note-overdue-invoices';
import { PutSellerHandler } from '../application/invoicing/put-seller';
import { RunInvoicesHandler } from '../application/invoicing/run-invoices';
import { SellerStore } from '../application/invoicing/seller.store';
import { UsageStore } from '../application/invoicing/usage.store';
import { Downloads } from '../presentation/documents/download';
import { CloseMonthsJob } from '../presentation/invoicing/close-months.job';
import { InvoiceRunCli } from '../presentation/invoicing/invoice-run.cli';
import { NoteOverdueInvoicesJob } from '../presentation/invoicing/note-overdue-invoices.job';
import { PgInvoiceStore } from '../store/invoicing/pg-invoice.store';
import { PgSellerStore } from '../store/invoicing/pg-seller.store';
import { PgUsageStore } from '../store/invoicing/pg-usage.store';

export const invoicingProviders: Provider[] = [
  { provide: InvoiceStore, useClass: PgInvoiceStore },
  { provide: SellerStore, useClass: PgSellerStore },
  { provide: UsageStore, useClass: PgUsageStore },
  CloseAccountHandler,
  CreditInvoiceHandler,
  NoteOverdueInvoicesHandler,
  GetInvoiceHandler,
  GetSellerHandler,
  Invoicer,
  ListInvoicesHandler,
  PutSellerHandler,
  RunInvoicesHandler,
  Downloads,
  InvoiceRunCli,
  CloseMonthsJob,
  NoteOverdueInvoicesJob,
];
