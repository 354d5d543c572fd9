import type { Day, Id } from '@adtill/kernel';
import { Table, type TableShape } from '@adtill/platform';
import type { LedgerAccount, PostingKind } from '../../ledger/domain/posting';

/** An amount is summed once for each span, so the sum up to any day takes only a few rows. */
export const SPANS = ['day', 'month', 'year'] as const;

interface SpanRow {
  span: (typeof SPANS)[number];
  starts_on: Day;
}

const SPAN_COLUMNS: TableShape<SpanRow>['columns'] = {
  span: { type: 'text', collation: 'C', primary: true },
  starts_on: { type: 'date', primary: true },
};

interface LedgerSumRow extends SpanRow {
  currency: string;
  kind: PostingKind | 'invoice';
  /** `uninvoiced` is the part of revenue that no invoice has yet. It is outside the ledger's balance. */
  account: LedgerAccount | 'uninvoiced';
  debit: string;
  credit: string;
}

/** For the trial balance, the journal and the reconciliation. */
export const ledgerSums = new Table<LedgerSumRow>('billing', 'ledger_sums', {
  columns: {
    ...SPAN_COLUMNS,
    currency: { type: 'text', primary: true },
    kind: { type: 'text', primary: true },
    account: { type: 'text', primary: true },
    debit: { type: 'numeric' },
    credit: { type: 'numeric' },
  },
});

interface AccountSumRow extends SpanRow {
  advertiser_id: Id;
  /** The lowest number of a posting that counts for the span. Null if only invoices do. */
  first_posting: string | null;
  receivable: string;
  promo_credit: string;
  uninvoiced: string;
}

/** For the balances of a statement. */
export const accountSums = new Table<AccountSumRow>('billing', 'account_sums', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    ...SPAN_COLUMNS,
    first_posting: { type: 'bigint', nullable: true },
    receivable: { type: 'numeric' },
    promo_credit: { type: 'numeric' },
    uninvoiced: { type: 'numeric' },
  },
});

interface ChargeSumRow extends SpanRow {
  advertiser_id: Id;
  campaign_id: Id;
  first_posting: string;
  receivable: string;
  promo_credit: string;
}

/** Days are a statement's lines, and months narrow a ranking. Nothing needs years. */
export const CHARGE_SPANS = ['day', 'month'] as const;

/** The postings of the kind `charge`. */
export const chargeSums = new Table<ChargeSumRow>('billing', 'charge_sums', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    ...SPAN_COLUMNS,
    campaign_id: { type: 'uuid', primary: true },
    first_posting: { type: 'bigint' },
    receivable: { type: 'numeric' },
    promo_credit: { type: 'numeric' },
  },
  indices: [{ name: 'charge_sums_by_month', columns: ['starts_on'], where: "span = 'month'" }],
});

/** How far the sums go. An advertiser's postings commit in the order of their numbers. */
export const summedPostings = new Table<{ advertiser_id: Id; last_posting: string }>(
  'billing',
  'summed_postings',
  {
    columns: { advertiser_id: { type: 'uuid', primary: true }, last_posting: { type: 'bigint' } },
  },
);

/** The same for invoices, by their counter. It has exactly one row, which is also the lock for summing. */
export const summedInvoices = new Table<{ id: boolean; last_counter: number }>(
  'billing',
  'summed_invoices',
  {
    columns: { id: { type: 'boolean', primary: true }, last_counter: { type: 'integer' } },
    checks: [{ name: 'summed_invoices_is_one', expression: 'id' }],
  },
);
