import { fromDecimal, type Author, type Day, type Id } from '@adtill/kernel';
import { Table, type Written } from '@adtill/platform';
import { dailyTotals, type DailyTotalRow } from '../../campaigns/store/totals.table';
import { toDailyTotalRow } from '../../charging/store/totals.query';
import { accounts } from '../../ledger/store/account.table';
import type { Selection } from '../domain/selection';
import type { TotalChange } from '../domain/total-change';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';

export interface UnfinishedReversalRow {
  advertiser_id: Id;
  reference: string;
  id: Id;
  reason: string;
  selection: Selection;
  author: Author;
  started_at: Date;
  recorded_through: Date | null;
  position_day: Day | null;
  position_bucket: Date | null;
  last_step_at: Date;
}

export const unfinishedReversals = new Table<UnfinishedReversalRow>(
  'billing',
  'unfinished_reversals',
  {
    columns: {
      advertiser_id: { type: 'uuid', primary: true, foreignKey: { target: accounts.entityName } },
      reference: { type: 'text', primary: true },
      id: { type: 'uuid' },
      reason: { type: 'text' },
      selection: { type: 'jsonb' },
      author: { type: 'jsonb' },
      started_at: { type: 'timestamptz' },
      recorded_through: { type: 'timestamptz', nullable: true },
      position_day: { type: 'date', nullable: true },
      position_bucket: { type: 'timestamptz', nullable: true },
      last_step_at: { type: 'timestamptz' },
    },
  },
);

export interface TotalChangeRow extends DailyTotalRow {
  reversal_id: Id;
  event_count: string;
}

/**
 * What unfinished reversals will add to the daily totals for the events that they have marked. The
 * item totals have already lost those events.
 */
export const unfinishedTotals = new Table<TotalChangeRow>('billing', 'unfinished_totals', {
  columns: {
    ...dailyTotals.shape.columns,
    reversal_id: { type: 'uuid', primary: true },
    event_count: { type: 'bigint' },
  },
});

export function toUnfinishedRow(reversal: UnfinishedReversal, now: Date): UnfinishedReversalRow {
  return {
    advertiser_id: reversal.advertiserId,
    reference: reversal.reference,
    id: reversal.id,
    reason: reversal.reason,
    selection: reversal.selection,
    author: reversal.author,
    started_at: reversal.startedAt,
    recorded_through: reversal.recordedThrough,
    position_day: reversal.position?.day ?? null,
    position_bucket: reversal.position?.bucketStart ?? null,
    last_step_at: now,
  };
}

export function toUnfinished(row: UnfinishedReversalRow): UnfinishedReversal {
  const { position_day: day, position_bucket: bucketStart } = row;
  return {
    id: row.id,
    advertiserId: row.advertiser_id,
    reference: row.reference,
    reason: row.reason,
    selection: row.selection,
    author: row.author,
    startedAt: row.started_at,
    recordedThrough: row.recorded_through,
    position: day && bucketStart ? { day, bucketStart } : null,
  };
}

export function toTotalChangeRow(reversalId: Id, change: TotalChange): Written<TotalChangeRow> {
  return { ...toDailyTotalRow(change), reversal_id: reversalId, event_count: change.eventCount };
}

export function toTotalChange(row: TotalChangeRow): TotalChange {
  return {
    advertiserId: row.advertiser_id,
    campaignId: row.campaign_id,
    day: row.day,
    billingMonth: row.billing_month,
    eventCount: Number(row.event_count),
    figures: {
      impressions: Number(row.impressions),
      clicks: Number(row.clicks),
      conversions: Number(row.conversions),
      units: Number(row.units),
      billed: fromDecimal(row.billed),
      promo: fromDecimal(row.promo),
      sales: fromDecimal(row.sales),
      absorbed: fromDecimal(row.absorbed),
      reversed: fromDecimal(row.reversed),
      reversedEvents: Number(row.reversed_events),
    },
    items: null,
  };
}
