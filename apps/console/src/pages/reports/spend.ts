import type { UseQueryResult } from '@tanstack/react-query';
import { useApi, type Schemas } from '../../api/client';
import { daysBetween } from '../../format/dates';
import type { TrendPoint } from '../../ui/trend-chart';

export type SpendRow = Schemas['SpendRowResponse'];
export type Measure = 'billed' | 'impressions' | 'clicks' | 'conversions' | 'absorbed';

export interface SpendScope {
  from?: string;
  to?: string;
  advertiser_id?: string;
  campaign_id?: string;
  currency?: string;
}

export function useSpend(
  query: SpendScope & { group_by: string; top?: number },
  enabled = true,
): UseQueryResult<SpendRow[], unknown> {
  return useApi(
    'get',
    '/api/v1/reports/spend',
    { params: { query } },
    { enabled, select: ({ data }) => data },
  );
}

/** The report leaves out days on which nothing happened, and a chart must not. */
export function pointsByDay(
  rows: readonly SpendRow[],
  measure: Measure,
  from: string,
  to: string,
): TrendPoint[] {
  const byDay = new Map(rows.map((row) => [row.day, String(row[measure])]));
  return daysBetween(from, to).map((day) => ({
    when: day,
    values: { [measure]: byDay.get(day) ?? '0' },
  }));
}
