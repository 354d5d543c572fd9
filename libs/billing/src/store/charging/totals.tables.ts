import { toDecimal, type Day, type Id, type Month } from '@adtill/kernel';
import {
  identifier,
  insertAll,
  joinSql,
  sql,
  Table,
  type Sql,
  type TableShape,
} from '@adtill/platform';
import type { DailyTotal, Figures } from '../../domain/charging/totals';

export type FiguresRow = Record<keyof Figures, string>;

const FIGURE_COLUMNS: TableShape<FiguresRow>['columns'] = {
  impressions: { type: 'bigint' },
  clicks: { type: 'bigint' },
  conversions: { type: 'bigint' },
  units: { type: 'bigint' },
  billed: { type: 'numeric' },
  promo: { type: 'numeric' },
  reversed: { type: 'numeric' },
  absorbed: { type: 'numeric' },
  sales: { type: 'numeric' },
};

export const FIGURES = Object.keys(FIGURE_COLUMNS) as (keyof FiguresRow)[];

export interface DailyTotalRow extends FiguresRow {
  campaign_id: Id;
  day: Day;
  /** A day has a second row if events came after its month was closed. */
  billing_month: Month;
}

export const dailyTotals = new Table<DailyTotalRow>('billing', 'daily_totals', {
  columns: {
    campaign_id: { type: 'uuid', primary: true },
    day: { type: 'date', primary: true },
    billing_month: { type: 'text', collation: 'C', primary: true },
    ...FIGURE_COLUMNS,
  },
  indices: [{ name: 'daily_totals_to_invoice', columns: ['campaign_id', 'billing_month'] }],
});

/** An item or a placement that the events did not name is the empty string. */
export interface ItemTotalRow extends FiguresRow {
  campaign_id: Id;
  day: Day;
  item: string;
  placement: string;
}

/** Only events that name an item or a placement; the others are the rest of the daily total. */
export const itemTotals = new Table<ItemTotalRow>('billing', 'item_totals', {
  columns: {
    campaign_id: { type: 'uuid', primary: true },
    day: { type: 'date', primary: true },
    item: { type: 'text', collation: 'C', primary: true },
    placement: { type: 'text', collation: 'C', primary: true },
    ...FIGURE_COLUMNS,
  },
});

const ADD_FIGURES = joinSql(
  FIGURES.map(identifier).map((column) => sql`${column} = present.${column} + excluded.${column}`),
  ', ',
);

export function totalsWrites(totals: readonly DailyTotal[]): Sql[] {
  const days: DailyTotalRow[] = [];
  const items: ItemTotalRow[] = [];
  for (const { campaignId: campaign_id, day, billingMonth, figures, items: itemsOfDay } of totals) {
    days.push(
      Object.assign(toFiguresRow(figures), { campaign_id, day, billing_month: billingMonth }),
    );
    for (const { item, placement, figures } of itemsOfDay?.values() ?? []) {
      items.push(
        Object.assign(toFiguresRow(figures), {
          campaign_id,
          day,
          item: item ?? '',
          placement: placement ?? '',
        }),
      );
    }
  }
  const writes = [
    sql`${insertAll(dailyTotals, days)} ON CONFLICT (campaign_id, day, billing_month) DO UPDATE SET ${ADD_FIGURES}`,
  ];
  if (items.length === 0) return writes;
  return [
    ...writes,
    sql`${insertAll(itemTotals, items)} ON CONFLICT (campaign_id, day, item, placement) DO UPDATE SET ${ADD_FIGURES}`,
  ];
}

function toFiguresRow(figures: Figures): FiguresRow {
  return {
    impressions: String(figures.impressions),
    clicks: String(figures.clicks),
    conversions: String(figures.conversions),
    units: String(figures.units),
    billed: toDecimal(figures.billed),
    promo: toDecimal(figures.promo),
    reversed: toDecimal(figures.reversed),
    absorbed: toDecimal(figures.absorbed),
    sales: toDecimal(figures.sales),
  };
}
