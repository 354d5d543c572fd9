import type { AsValue, Day, Id, Month } from '@adtill/kernel';
import { Table, type TableShape } from '@adtill/platform';
import type { Figures } from '../domain/figures';

export type FiguresRow = Record<keyof AsValue<Figures>, string>;

export const FIGURE_COLUMNS: TableShape<FiguresRow>['columns'] = {
  impressions: { type: 'bigint' },
  clicks: { type: 'bigint' },
  conversions: { type: 'bigint' },
  units: { type: 'bigint' },
  billed: { type: 'numeric' },
  promo: { type: 'numeric' },
  reversed: { type: 'numeric' },
  absorbed: { type: 'numeric' },
  sales: { type: 'numeric' },
  reversed_events: { type: 'bigint' },
};

export const FIGURES = Object.keys(FIGURE_COLUMNS) as (keyof FiguresRow)[];

export interface DailyTotalRow extends FiguresRow {
  advertiser_id: Id;
  campaign_id: Id;
  day: Day;
  /** A day has a second row if events came after its month was closed. */
  billing_month: Month;
}

export const dailyTotals = new Table<DailyTotalRow>('billing', 'daily_totals', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    campaign_id: { type: 'uuid', primary: true },
    day: { type: 'date', primary: true },
    billing_month: { type: 'text', collation: 'C', primary: true },
    ...FIGURE_COLUMNS,
  },
  indices: [
    { name: 'daily_totals_to_invoice', columns: ['campaign_id', 'billing_month'] },
    // With the day alone, the planner takes a new day for a rare one, and reads all of it for each charge.
    { name: 'daily_totals_by_day', columns: ['day', 'campaign_id'] },
  ],
  distributedBy: 'advertiser_id',
});

/** An item or a placement that the events did not name is the empty string. */
export interface ItemTotalRow extends FiguresRow {
  advertiser_id: Id;
  campaign_id: Id;
  day: Day;
  item: string;
  placement: string;
}

/** Sums only events that name an item or a placement. The others are in the daily total alone. */
export const itemTotals = new Table<ItemTotalRow>('billing', 'item_totals', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    campaign_id: { type: 'uuid', primary: true },
    day: { type: 'date', primary: true },
    item: { type: 'text', collation: 'C', primary: true },
    placement: { type: 'text', collation: 'C', primary: true },
    ...FIGURE_COLUMNS,
  },
  indices: [{ name: 'item_totals_by_day', columns: ['day', 'campaign_id'] }],
  distributedBy: 'advertiser_id',
});

export interface CurrencyTotalRow extends FiguresRow {
  day: Day;
  currency: string;
  part: string;
}

export const MERGED_PART = '00000000-0000-0000-0000-000000000000';

/**
 * The daily totals of all campaigns in a currency, so that the operator's figures need not read each
 * campaign's. A day's total is the sum of its parts. Every write adds a part of its own, and so waits
 * for no other advertiser's, and a job adds them to the day's `MERGED_PART`.
 */
export const currencyTotals = new Table<CurrencyTotalRow>('billing', 'currency_totals', {
  columns: {
    day: { type: 'date', primary: true },
    currency: { type: 'text', primary: true },
    part: { type: 'uuid', primary: true },
    ...FIGURE_COLUMNS,
  },
  indices: [
    { name: 'currency_totals_to_merge', columns: ['day'], where: `part <> '${MERGED_PART}'` },
  ],
});
