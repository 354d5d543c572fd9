import type { Id, Month } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import { FIGURE_COLUMNS, type FiguresRow } from '../../campaigns/store/totals.table';

interface ArchivedTotalRow extends FiguresRow {
  advertiser_id: Id;
  campaign_id: Id;
  revision: number;
  event_count: string;
  month: Month;
  billing_month: Month;
  /** With that of reversed events, as it was posted. */
  posted_promo: string;
  days_checksum: string;
  items_checksum: string;
  postings_checksum: string;
}

/**
 * What `adtill verify` needs in place of the archived events. Sums for each day, item or posting
 * could outnumber the events, so a checksum stands for each of those three.
 */
export const archivedTotals = new Table<ArchivedTotalRow>('billing', 'archived_totals', {
  distributedBy: 'advertiser_id',
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    campaign_id: { type: 'uuid', primary: true },
    month: { type: 'text', collation: 'C', primary: true },
    billing_month: { type: 'text', collation: 'C', primary: true },
    revision: { type: 'integer', primary: true },
    event_count: { type: 'bigint' },
    ...FIGURE_COLUMNS,
    posted_promo: { type: 'numeric' },
    days_checksum: { type: 'numeric' },
    items_checksum: { type: 'numeric' },
    postings_checksum: { type: 'numeric' },
  },
});

interface ArchivedReversalRow {
  advertiser_id: Id;
  reversal_id: Id;
  event_count: number;
  amount: string;
  promo: string;
}

/** The share of each reversal whose events are archived. */
export const archivedReversals = new Table<ArchivedReversalRow>('billing', 'archived_reversals', {
  distributedBy: 'advertiser_id',
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    reversal_id: { type: 'uuid', primary: true },
    event_count: { type: 'integer' },
    amount: { type: 'numeric' },
    promo: { type: 'numeric' },
  },
});
