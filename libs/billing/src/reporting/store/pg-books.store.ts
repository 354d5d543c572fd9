import {
  flatMapBatches,
  mapBatches,
  type Batches,
  type Day,
  type Id,
  type Period,
} from '@adtill/kernel';
import { ReportReader } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { UnpaidInvoice } from '../../invoicing/domain/open-items';
import {
  BooksStore,
  type AccountTotals,
  type Debtor,
  type Reconciliation,
  type StatementLine,
  type StatementQuestion,
} from '../application/books.store';
import type { JournalEntry } from '../domain/journal';
import type { IssuedDocument } from '../domain/sale';
import { debtorsQuery, toDebtor, type DebtorRow } from './debtors.query';
import {
  issuedDocumentsQuery,
  toIssuedDocument,
  type IssuedDocumentRow,
} from './issued-documents.query';
import { journalQuery, toJournalEntry, type JournalRow } from './journal.query';
import {
  reconciliationQuery,
  toReconciliation,
  type ReconciliationRow,
} from './reconciliation.query';
import { statementQuery, toStatementLine, type StatementRow } from './statement.query';
import { toAccountTotals, trialBalanceQuery, type TrialBalanceRow } from './trial-balance.query';
import {
  toUnpaidInvoice,
  unpaidInvoicesQuery,
  type UnpaidInvoiceRow,
} from './unpaid-invoices.query';

@Injectable()
export class PgBooksStore implements BooksStore {
  constructor(private readonly reader: ReportReader) {}

  statement(question: StatementQuestion): Batches<StatementLine> {
    const rows = this.reader.batches<StatementRow>(statementQuery(question));
    return mapBatches(rows, toStatementLine);
  }

  debtors(to: Day | null): Batches<Debtor> {
    return mapBatches(this.reader.batches<DebtorRow>(debtorsQuery(to)), toDebtor);
  }

  trialBalance(period: Period): Batches<AccountTotals> {
    const rows = this.reader.batches<TrialBalanceRow>(trialBalanceQuery(period));
    return flatMapBatches(rows, toAccountTotals);
  }

  reconciliation(period: Period): Batches<Reconciliation> {
    const rows = this.reader.batches<ReconciliationRow>(reconciliationQuery(period));
    return mapBatches(rows, toReconciliation);
  }

  journal(period: Period): Batches<JournalEntry> {
    return mapBatches(this.reader.batches<JournalRow>(journalQuery(period)), toJournalEntry);
  }

  issuedDocuments(period: Period, sellerCurrency: string): Batches<IssuedDocument> {
    const rows = this.reader.batches<IssuedDocumentRow>(
      issuedDocumentsQuery(period, sellerCurrency),
    );
    return mapBatches(rows, toIssuedDocument);
  }

  async unpaidInvoices(advertiserId: Id): Promise<UnpaidInvoice[]> {
    const rows = await this.reader.query<UnpaidInvoiceRow>(unpaidInvoicesQuery(advertiserId));
    return rows.map(toUnpaidInvoice);
  }
}
