import { fromDecimal, toDecimal, type Day, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import {
  LEDGER_ACCOUNTS,
  type LedgerAccount,
  type Posting,
  type PostingKind,
} from '../domain/posting';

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

/** Each ledger account has a column of its own, so that a CHECK can keep every posting balanced. */
export const postings = new Table<PostingRow>('billing', 'postings', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    number: { type: 'bigint', primary: true },
    posted_at: { type: 'timestamptz' },
    counts_on: { type: 'date' },
    deferred_from: { type: 'date', nullable: true },
    campaign_id: { type: 'uuid', nullable: true },
    kind: { type: 'text' },
    reference: { type: 'text' },
    actor: { type: 'text' },
    receivable: { type: 'numeric' },
    bank: { type: 'numeric' },
    revenue: { type: 'numeric' },
    discounts: { type: 'numeric' },
    rounding: { type: 'numeric' },
    tax: { type: 'numeric' },
    promo_credit: { type: 'numeric' },
    promo_offset: { type: 'numeric' },
    bad_debts: { type: 'numeric' },
    bank_fees: { type: 'numeric' },
    card_clearing: { type: 'numeric' },
    netting_clearing: { type: 'numeric' },
    opening: { type: 'numeric' },
    balance_after: { type: 'numeric' },
  },
  checks: [{ name: 'postings_balance', expression: `${LEDGER_ACCOUNTS.join(' + ')} = 0` }],
});

export function toPostingRow(posting: Posting): PostingRow {
  const { entries } = posting;
  return {
    advertiser_id: posting.advertiserId,
    number: String(posting.number),
    posted_at: posting.postedAt,
    counts_on: posting.countsOn,
    deferred_from: posting.deferredFrom,
    campaign_id: posting.campaignId,
    kind: posting.kind,
    reference: posting.reference,
    actor: posting.actor,
    receivable: toDecimal(entries.receivable ?? 0n),
    bank: toDecimal(entries.bank ?? 0n),
    revenue: toDecimal(entries.revenue ?? 0n),
    discounts: toDecimal(entries.discounts ?? 0n),
    rounding: toDecimal(entries.rounding ?? 0n),
    tax: toDecimal(entries.tax ?? 0n),
    promo_credit: toDecimal(entries.promo_credit ?? 0n),
    promo_offset: toDecimal(entries.promo_offset ?? 0n),
    bad_debts: toDecimal(entries.bad_debts ?? 0n),
    bank_fees: toDecimal(entries.bank_fees ?? 0n),
    card_clearing: toDecimal(entries.card_clearing ?? 0n),
    netting_clearing: toDecimal(entries.netting_clearing ?? 0n),
    opening: toDecimal(entries.opening ?? 0n),
    balance_after: toDecimal(posting.balanceAfter),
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
