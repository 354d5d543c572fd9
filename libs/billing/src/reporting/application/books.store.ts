import type { Batches, Day, Id, Money, Period } from '@adtill/kernel';
import type { UnpaidInvoice } from '../../invoicing/domain/open-items';
import { POSTING_KINDS, type LedgerAccount } from '../../ledger/domain/posting';
import type { JournalEntry } from '../domain/journal';
import type { IssuedDocument } from '../domain/sale';
import type { Unpaid } from '../domain/unpaid';

export const STATEMENT_KINDS = [
  'opening_balance',
  ...POSTING_KINDS,
  'invoice',
  'closing_balance',
] as const;
export type StatementKind = (typeof STATEMENT_KINDS)[number];

/** Amounts are as the advertiser sees them: a payment is positive and a charge negative. */
export interface StatementLine {
  readonly date: Day | null;
  readonly kind: StatementKind;
  readonly reference: string | null;
  readonly campaignId: Id | null;
  readonly campaignName: string | null;
  readonly currency: string;
  readonly amount: Money;
  readonly balance: Money;
  readonly promo: Money;
  readonly promoBalance: Money;
  /** On the two balance lines: the charges and fees that no invoice had by then. */
  readonly uninvoiced: Money | null;
  /** On an `invoice` line. */
  readonly invoice: { readonly id: Id; readonly total: Money } | null;
}

export interface StatementQuestion {
  readonly advertiserId: Id;
  readonly period: Period;
  /** An invoice moves no money itself, so it has a line only on request. */
  readonly withInvoices: boolean;
}

export interface Debtor {
  readonly advertiserId: Id;
  readonly name: string;
  readonly currency: string;
  readonly timeZone: string;
  readonly unpaid: readonly Unpaid[];
}

export interface AccountTotals {
  readonly currency: string;
  readonly account: LedgerAccount;
  readonly opening: Money;
  readonly debit: Money;
  readonly credit: Money;
}

/** Net sales, plus the growth of what is not yet invoiced, less rounding, are the ledger's income. */
export interface Reconciliation {
  readonly currency: string;
  readonly netSales: Money;
  readonly uninvoicedAtStart: Money;
  readonly uninvoicedAtEnd: Money;
  readonly rounding: Money;
  readonly income: Money;
}

/** Reads the ledger by the day that each posting counts for, and invoices by their date of issue. */
export abstract class BooksStore {
  abstract statement(question: StatementQuestion): Batches<StatementLine>;
  /** The advertisers that owed something on invoices at the end of `to`, or else now. */
  abstract debtors(to: Day | null): Batches<Debtor>;
  abstract trialBalance(period: Period): Batches<AccountTotals>;
  abstract reconciliation(period: Period): Batches<Reconciliation>;
  abstract journal(period: Period): Batches<JournalEntry>;
  abstract issuedDocuments(period: Period, sellerCurrency: string): Batches<IssuedDocument>;
  /** Oldest first. */
  abstract unpaidInvoices(advertiserId: Id): Promise<UnpaidInvoice[]>;
}
