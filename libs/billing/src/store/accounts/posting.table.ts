import { fromDecimal, toDecimal, type Day, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Posting, PostingKind } from '../../domain/accounts/posting';

export interface PostingRow {
  advertiser_id: Id;
  number: string;
  posted_at: Date;
  counts_on: Day;
  campaign_id: Id | null;
  kind: PostingKind;
  reference: string;
  actor: string;
  receivable: string;
  bank: string;
  revenue: string;
  balance_after: string;
}

/** A columnar journal: with a column for each ledger account, a CHECK can keep a posting balanced. */
export const postings = new Table<PostingRow>('billing', 'postings', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    number: { type: 'bigint', primary: true },
    posted_at: { type: 'timestamptz' },
    counts_on: { type: 'date' },
    campaign_id: { type: 'uuid', nullable: true },
    kind: { type: 'text' },
    reference: { type: 'text' },
    actor: { type: 'text' },
    receivable: { type: 'numeric' },
    bank: { type: 'numeric' },
    revenue: { type: 'numeric' },
    balance_after: { type: 'numeric' },
  },
  checks: [{ name: 'postings_balance', expression: 'receivable + bank + revenue = 0' }],
});

export function toPostingRow(posting: Posting): PostingRow {
  return {
    advertiser_id: posting.advertiserId,
    number: String(posting.number),
    posted_at: posting.postedAt,
    counts_on: posting.countsOn,
    campaign_id: posting.campaignId,
    kind: posting.kind,
    reference: posting.reference,
    actor: posting.actor,
    receivable: toDecimal(posting.entries.receivable),
    bank: toDecimal(posting.entries.bank),
    revenue: toDecimal(posting.entries.revenue),
    balance_after: toDecimal(posting.balanceAfter),
  };
}

export function toPosting(row: PostingRow): Posting {
  return {
    advertiserId: row.advertiser_id,
    number: Number(row.number),
    postedAt: row.posted_at,
    countsOn: row.counts_on,
    campaignId: row.campaign_id,
    kind: row.kind,
    reference: row.reference,
    actor: row.actor,
    entries: {
      receivable: fromDecimal(row.receivable),
      bank: fromDecimal(row.bank),
      revenue: fromDecimal(row.revenue),
    },
    balanceAfter: fromDecimal(row.balance_after),
  };
}
