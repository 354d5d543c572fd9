import {
  flatMapBatches,
  fromDecimal,
  indexBy,
  mapBatches,
  type Batches,
  type Day,
  type Id,
  type Period,
} from '@adtill/kernel';
import { ReportReader } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { UnpaidInvoice } from '../../invoicing/domain/open-items';
import { toSettlement } from '../../invoicing/store/settlement.query';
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
import { unpaidAmongNewest } from '../domain/unpaid';
import {
  pastDebtorsQuery,
  PRESENT_DEBTORS,
  toDebtor,
  toPresentDebtor,
  type PastDebtorRow,
  type PresentDebtorRow,
} from './debtors.query';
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

/** Most debtors owe only on their last invoice. For the others the number is multiplied until it is enough. */
const NEWEST_INVOICES = { atFirst: 1, factor: 4 };

@Injectable()
export class PgBooksStore implements BooksStore {
  constructor(private readonly reader: ReportReader) {}

  statement(question: StatementQuestion): Batches<StatementLine> {
    const rows = this.reader.batches<StatementRow>(statementQuery(question));
    return mapBatches(rows, toStatementLine);
  }

  debtors(to: Day | null): Batches<Debtor> {
    if (to !== null) return this.pastDebtors(to);
    return mapBatches(this.reader.batches<PresentDebtorRow>(PRESENT_DEBTORS), toPresentDebtor);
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

  private pastDebtors(to: Day): Batches<Debtor> {
    const { atFirst } = NEWEST_INVOICES;
    const batches = this.reader.batches<PastDebtorRow>(pastDebtorsQuery(to, atFirst, null));
    const settle = (rows: PastDebtorRow[]): Promise<Debtor[]> => this.settle(rows, to, atFirst);
    return (async function* () {
      for await (const rows of batches) yield await settle(rows);
    })();
  }

  /** Reads further back for the debtors whose `newest` invoices do not explain their balance. */
  private async settle(rows: PastDebtorRow[], to: Day, newest: number): Promise<Debtor[]> {
    const tried = rows.map((row) => {
      const { unpaid, isWhole } = unpaidAmongNewest(toSettlement(row), fromDecimal(row.balance));
      return { debtor: toDebtor(row, unpaid), isDone: isWhole || row.claims.length < newest };
    });
    const rest = tried.flatMap(({ debtor, isDone }) => (isDone ? [] : debtor.advertiserId));
    if (rest.length === 0) return tried.map(({ debtor }) => debtor);
    const more = newest * NEWEST_INVOICES.factor;
    const again = await this.reader.query<PastDebtorRow>(pastDebtorsQuery(to, more, rest));
    const settled = indexBy(await this.settle(again, to, more), (each) => each.advertiserId);
    return tried.flatMap(({ debtor, isDone }) =>
      isDone ? debtor : (settled.get(debtor.advertiserId) ?? []),
    );
  }
}
