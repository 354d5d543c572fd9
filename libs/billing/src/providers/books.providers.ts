import type { Provider } from '@nestjs/common';
import { BooksStore } from '../application/books/books.store';
import { ReportJournalHandler } from '../application/books/report-journal';
import { ReportReceivablesHandler } from '../application/books/report-receivables';
import { ReportStatementHandler } from '../application/books/report-statement';
import { ReportTrialBalanceHandler } from '../application/books/report-trial-balance';
import { PgBooksStore } from '../store/books/pg-books.store';

export const booksProviders: Provider[] = [
  { provide: BooksStore, useClass: PgBooksStore },
  ReportJournalHandler,
  ReportReceivablesHandler,
  ReportStatementHandler,
  ReportTrialBalanceHandler,
];
