import { fromDecimal, type Day, type Id, type Money } from '@adtill/kernel';
import { Sql, sql, Table, unpacked, type Written } from '@adtill/platform';
import {
  LEDGER_ACCOUNTS,
  type LedgerAccount,
  type Posting,
  type PostingKind,
} from '../domain/posting';

/** A posting as `readablePostings` gives it. */
export interface PostingRow extends Record<LedgerAccount, string> {
  advertiser_id: Id;
  number: string;
  posted_at: Date;
  counts_on: Day;
  deferred_from: Day | null;
  campaign_id: Id | null;
  kind: PostingKind;
  reference: string;
  actor: string;
  balance_after: string;
}

export interface StoredPostingRow
  extends
    Omit<PostingRow, LedgerAccount | 'kind' | 'reference' | 'actor'>,
    Record<LedgerAccount, string | null> {
  /** Null for a charge, which nearly every posting is. */
  other_kind: PostingKind | null;
  /** `insertAll` packs these two. */
  packed_reference: string;
  packed_actor: string;
}

/** The usual amount is stored as null, which takes no room. It is zero, except for a charge's revenue. */
function amountOf(account: LedgerAccount): string {
  return account === 'revenue'
    ? 'coalesce(revenue, CASE WHEN other_kind IS NULL THEN -receivable END, 0)'
    : `coalesce(${account}, 0)`;
}

/**
 * Each ledger account has a column of its own, so that a CHECK can keep every posting balanced.
 * Queries read `readablePostings`.
 */
export const postings = new Table<StoredPostingRow>('billing', 'postings', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    number: { type: 'bigint', primary: true },
    posted_at: { type: 'timestamptz' },
    counts_on: { type: 'date' },
    deferred_from: { type: 'date', nullable: true },
    campaign_id: { type: 'uuid', nullable: true },
    other_kind: { type: 'text', nullable: true },
    packed_reference: { type: 'bytea' },
    packed_actor: { type: 'bytea' },
    receivable: { type: 'numeric', nullable: true },
    bank: { type: 'numeric', nullable: true },
    revenue: { type: 'numeric', nullable: true },
    discounts: { type: 'numeric', nullable: true },
    rounding: { type: 'numeric', nullable: true },
    tax: { type: 'numeric', nullable: true },
    promo_credit: { type: 'numeric', nullable: true },
    promo_offset: { type: 'numeric', nullable: true },
    bad_debts: { type: 'numeric', nullable: true },
    bank_fees: { type: 'numeric', nullable: true },
    card_clearing: { type: 'numeric', nullable: true },
    netting_clearing: { type: 'numeric', nullable: true },
    opening: { type: 'numeric', nullable: true },
    balance_after: { type: 'numeric' },
  },
  indices: [
    {
      name: 'postings_by_day',
      columns: ['counts_on', 'deferred_from'],
      where: 'other_kind IS NOT NULL',
    },
    {
      name: 'postings_of_advertiser_by_day',
      columns: ['advertiser_id', 'counts_on'],
      where: 'other_kind IS NOT NULL',
    },
  ],
  checks: [
    {
      name: 'postings_balance',
      expression: `${LEDGER_ACCOUNTS.map(amountOf).join(' + ')} = 0`,
    },
  ],
  distributedBy: 'advertiser_id',
});

/** Only these postings are indexed by day, which costs charging nothing. Reports read charges from kept sums. */
export const IS_NO_CHARGE = sql`other_kind IS NOT NULL`;

const AMOUNTS = LEDGER_ACCOUNTS.map((account) => `${amountOf(account)} AS ${account}`);

/** A subquery that gives `PostingRow`s. */
export const readablePostings = sql`(
  SELECT advertiser_id, number, posted_at, counts_on, deferred_from, campaign_id, balance_after,
    other_kind, coalesce(other_kind, 'charge') AS kind,
    ${unpacked(sql`packed_reference`)} AS reference, ${unpacked(sql`packed_actor`)} AS actor, ${new Sql([AMOUNTS.join(', ')], [])}
  FROM ${postings})`;

const unlessZero = (amount: Money | undefined): Money | null =>
  amount === undefined || amount === 0n ? null : amount;

function revenueUnlessUsual({ kind, entries }: Posting): Money | null {
  const { receivable = 0n, revenue = 0n } = entries;
  return revenue === (kind === 'charge' ? -receivable : 0n) ? null : revenue;
}

export function toPostingRow(posting: Posting): Written<StoredPostingRow> {
  const { entries } = posting;
  return {
    advertiser_id: posting.advertiserId,
    number: posting.number,
    posted_at: posting.postedAt,
    counts_on: posting.countsOn,
    deferred_from: posting.deferredFrom,
    campaign_id: posting.campaignId,
    other_kind: posting.kind === 'charge' ? null : posting.kind,
    packed_reference: posting.reference,
    packed_actor: posting.actor,
    receivable: unlessZero(entries.receivable),
    bank: unlessZero(entries.bank),
    revenue: revenueUnlessUsual(posting),
    discounts: unlessZero(entries.discounts),
    rounding: unlessZero(entries.rounding),
    tax: unlessZero(entries.tax),
    promo_credit: unlessZero(entries.promo_credit),
    promo_offset: unlessZero(entries.promo_offset),
    bad_debts: unlessZero(entries.bad_debts),
    bank_fees: unlessZero(entries.bank_fees),
    card_clearing: unlessZero(entries.card_clearing),
    netting_clearing: unlessZero(entries.netting_clearing),
    opening: unlessZero(entries.opening),
    balance_after: posting.balanceAfter,
  };
}

export function toPosting(row: PostingRow): Posting {
  return {
    advertiserId: row.advertiser_id,
    number: Number(row.number),
    postedAt: row.posted_at,
    countsOn: row.counts_on,
    deferredFrom: row.deferred_from,
    campaignId: row.campaign_id,
    kind: row.kind,
    reference: row.reference,
    actor: row.actor,
    entries: Object.fromEntries(
      LEDGER_ACCOUNTS.map((account) => [account, fromDecimal(row[account])]),
    ),
    balanceAfter: fromDecimal(row.balance_after),
  };
}
