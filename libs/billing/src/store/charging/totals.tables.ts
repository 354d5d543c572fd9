import { toDecimal, type Day, type Id } from '@adtill/kernel';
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
  billed: { type: 'numeric' },
  absorbed: { type: 'numeric' },
  sales: { type: 'numeric' },
};

export const FIGURES = Object.keys(FIGURE_COLUMNS) as (keyof FiguresRow)[];

export interface DailyTotalRow extends FiguresRow {
  campaign_id: Id;
  day: Day;
}

export const dailyTotals = new Table<DailyTotalRow>('billing', 'daily_totals', {
  columns: {
    campaign_id: { type: 'uuid', primary: true },
    day: { type: 'date', primary: true },
    ...FIGURE_COLUMNS,
  },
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
  for (const { campaignId: campaign_id, day, figures, items: itemsOfDay } of totals) {
    days.push(Object.assign(toFiguresRow(figures), { campaign_id, day }));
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
    sql`${insertAll(dailyTotals, days)} ON CONFLICT (campaign_id, day) DO UPDATE SET ${ADD_FIGURES}`,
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
    billed: toDecimal(figures.billed),
    absorbed: toDecimal(figures.absorbed),
    sales: toDecimal(figures.sales),
  };
}
