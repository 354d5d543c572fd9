import { randomUUID } from 'node:crypto';
import { identifier, insertAll, joinSql, sql, Sql, type Written } from '@adtill/platform';
import type { Figures } from '../../campaigns/domain/figures';
import {
  currencyTotals,
  dailyTotals,
  FIGURES,
  itemTotals,
  type DailyTotalRow,
  type FiguresRow,
  type ItemTotalRow,
} from '../../campaigns/store/totals.table';
import type { CurrencyTotal, DailyTotal } from '../domain/totals';

export const ADD_FIGURES = joinSql(
  FIGURES.map(identifier).map((column) => sql`${column} = present.${column} + excluded.${column}`),
  ', ',
);

export function totalsWrites(totals: readonly DailyTotal[]): Sql[] {
  const items: Written<ItemTotalRow>[] = [];
  for (const total of totals) {
    const { advertiserId: advertiser_id, campaignId: campaign_id, day } = total;
    for (const { item, placement, figures } of total.items?.values() ?? []) {
      items.push(
        Object.assign(toFiguresRow(figures), {
          advertiser_id,
          campaign_id,
          day,
          item: item ?? '',
          placement: placement ?? '',
        }),
      );
    }
  }
  const writes = [
    sql`${insertAll(dailyTotals, totals.map(toDailyTotalRow))} ON CONFLICT (advertiser_id, campaign_id, day, billing_month) DO UPDATE SET ${ADD_FIGURES}`,
  ];
  if (items.length === 0) return writes;
  return [
    ...writes,
    sql`${insertAll(itemTotals, items)} ON CONFLICT (advertiser_id, campaign_id, day, item, placement) DO UPDATE SET ${ADD_FIGURES}`,
  ];
}

export function currencyTotalsWrite(totals: readonly CurrencyTotal[]): Sql {
  const part = randomUUID();
  return insertAll(
    currencyTotals,
    totals.map(({ currency, day, figures }) => ({ ...toFiguresRow(figures), currency, day, part })),
  );
}

export function toDailyTotalRow(total: DailyTotal): Written<DailyTotalRow> {
  return Object.assign(toFiguresRow(total.figures), {
    advertiser_id: total.advertiserId,
    campaign_id: total.campaignId,
    day: total.day,
    billing_month: total.billingMonth,
  });
}

function toFiguresRow(figures: Figures): Written<FiguresRow> {
  return {
    impressions: figures.impressions,
    clicks: figures.clicks,
    conversions: figures.conversions,
    units: figures.units,
    billed: figures.billed,
    promo: figures.promo,
    reversed: figures.reversed,
    reversed_events: figures.reversedEvents,
    absorbed: figures.absorbed,
    sales: figures.sales,
  };
}
