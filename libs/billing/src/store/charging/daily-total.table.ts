import { toDecimal, type Day, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { DailyTotal } from '../../domain/charging/totals';

export interface DailyTotalRow {
  campaign_id: Id;
  day: Day;
  impressions: string;
  clicks: string;
  conversions: string;
  billed: string;
  absorbed: string;
  sales: string;
}

export const dailyTotals = new Table<DailyTotalRow>('billing', 'daily_totals', {
  columns: {
    campaign_id: { type: 'uuid', primary: true },
    day: { type: 'date', primary: true },
    impressions: { type: 'bigint' },
    clicks: { type: 'bigint' },
    conversions: { type: 'bigint' },
    billed: { type: 'numeric' },
    absorbed: { type: 'numeric' },
    sales: { type: 'numeric' },
  },
});

export function toDailyTotalRow(total: DailyTotal): DailyTotalRow {
  return {
    campaign_id: total.campaignId,
    day: total.day,
    impressions: String(total.impressions),
    clicks: String(total.clicks),
    conversions: String(total.conversions),
    billed: toDecimal(total.billed),
    absorbed: toDecimal(total.absorbed),
    sales: toDecimal(total.sales),
  };
}
