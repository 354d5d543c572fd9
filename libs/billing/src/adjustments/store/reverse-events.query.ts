import { fromDecimal, snakeCase, type Day, type Id, type Month } from '@adtill/kernel';
import { identifier, joinSql, packText, sql, type Sql } from '@adtill/platform';
import { campaigns } from '../../campaigns/store/campaign.table';
import { currencyTotals, dailyTotals, itemTotals } from '../../campaigns/store/totals.table';
import { BILLING_MONTH, readableEvents } from '../../charging/store/event.table';
import { accounts } from '../../ledger/store/account.table';
import { EFFECT_ON_TOTALS, type Adjustment, type ReversedSum } from '../domain/effect-on-totals';
import type { ReversedUsage } from '../domain/reversed-usage';
import { isInstant, type Bound, type Selection } from '../domain/selection';
import { reversedEvents } from './reversal.table';

const SUM_OF: Readonly<Record<ReversedSum, Sql>> = {
  impressions: sql`sum(quantity) FILTER (WHERE kind = 'impression')`,
  clicks: sql`sum(quantity) FILTER (WHERE kind = 'click')`,
  conversions: sql`sum(quantity) FILTER (WHERE kind = 'conversion')`,
  quantity: sql`sum(quantity)`,
  units: sql`sum(quantity) FILTER (WHERE billed > 0)`,
  billed: sql`sum(billed)`,
  promo: sql`sum(promo)`,
  sales: sql`sum(value) FILTER (WHERE kind = 'conversion')`,
};
const SUMS = joinSql(
  Object.entries(SUM_OF).map(([name, sum]) => sql`coalesce(${sum}, 0) AS ${identifier(name)}`),
  ', ',
);
const ADJUST_FIGURES = joinSql(
  Object.entries(EFFECT_ON_TOTALS).map(([figure, change]) => adjust(snakeCase(figure), change)),
  ', ',
);
const ADJUSTED = joinSql(
  Object.keys(EFFECT_ON_TOTALS).map((figure) => identifier(snakeCase(figure))),
  ', ',
);
const ADJUSTMENTS = joinSql(Object.values(EFFECT_ON_TOTALS).map(signed), ', ');

export interface ReversedRow {
  campaign_id: Id;
  billing_month: Month;
  month: Month;
  last_day: Day;
  events: number;
  units: string;
  billed: string;
  promo: string;
}

/** Marks the events, adjusts the totals that they are in, and gives their sums. */
export function reverseEventsQuery(advertiserId: Id, selection: Selection, reversalId: Id): Sql {
  return sql`
    WITH picked AS MATERIALIZED (
      SELECT packed_id, campaign_id, day, ${BILLING_MONTH} AS billing_month, coalesce(item, '') AS item,
        coalesce(placement, '') AS placement, kind, quantity, billed, promo, value
      FROM (${selected(advertiserId, selection)}) e
      WHERE (SELECT true FROM ${reversedEvents} r WHERE (r.advertiser_id, r.packed_id) = (e.advertiser_id, e.packed_id)) IS NULL),
    marked AS (
      INSERT INTO ${reversedEvents} (advertiser_id, packed_id, reversal_id)
      SELECT ${advertiserId}::uuid, packed_id, ${reversalId}::uuid FROM picked),
    days AS (
      UPDATE ${dailyTotals} t SET ${ADJUST_FIGURES}
      FROM (SELECT campaign_id, day, billing_month, ${SUMS} FROM picked GROUP BY 1, 2, 3) r
      WHERE t.advertiser_id = ${advertiserId} AND (t.campaign_id, t.day, t.billing_month) = (r.campaign_id, r.day, r.billing_month)),
    items AS (
      UPDATE ${itemTotals} t SET ${ADJUST_FIGURES}
      FROM (SELECT campaign_id, day, item, placement, ${SUMS} FROM picked GROUP BY 1, 2, 3, 4) r
      WHERE t.advertiser_id = ${advertiserId} AND (t.campaign_id, t.day, t.item, t.placement) = (r.campaign_id, r.day, r.item, r.placement)),
    currencies AS (
      INSERT INTO ${currencyTotals} (day, currency, part, absorbed, ${ADJUSTED})
      SELECT day, currency, gen_random_uuid(), 0, ${ADJUSTMENTS}
      FROM (SELECT day, ${SUMS} FROM picked GROUP BY 1) r JOIN ${accounts} ON advertiser_id = ${advertiserId}),
    budgets AS (
      UPDATE ${campaigns} t SET ${adjust('spend_total', EFFECT_ON_TOTALS.billed)}
      FROM (SELECT campaign_id, ${SUMS} FROM picked GROUP BY 1) r WHERE t.id = r.campaign_id)
    SELECT billing_month, campaign_id, to_char(day, 'YYYY-MM') AS month,
      coalesce(max(day) FILTER (WHERE billed > 0), max(day)) AS last_day, count(*)::integer AS events, ${SUMS}
    FROM picked GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`;
}

export function toReversedUsage(row: ReversedRow): ReversedUsage {
  return {
    campaignId: row.campaign_id,
    billingMonth: row.billing_month,
    month: row.month,
    lastDay: row.last_day,
    eventCount: row.events,
    units: BigInt(row.units),
    cash: fromDecimal(row.billed) - fromDecimal(row.promo),
    promo: fromDecimal(row.promo),
  };
}

/** Sets a column of the totals `t` from the sums `r`. */
function adjust(column: string, change: Adjustment): Sql {
  return sql`${identifier(column)} = t.${identifier(column)} ${signed(change)}`;
}

function signed([sign, sum]: Adjustment): Sql {
  return sql`${sign === 'plus' ? sql`+` : sql`-`} r.${identifier(sum)}`;
}

function selected(advertiserId: Id, selection: Selection): Sql {
  if ('campaignId' in selection) {
    return sql`SELECT * FROM ${readableEvents} e WHERE campaign_id = ${selection.campaignId} AND ${since(selection.from)} AND ${until(selection.to)}`;
  }
  return sql`
    SELECT found.* FROM unnest(${selection.eventIds.map(packText)}::bytea[]) AS wanted (id),
    LATERAL (SELECT * FROM ${readableEvents} e WHERE e.advertiser_id = ${advertiserId} AND e.packed_id = wanted.id LIMIT 1) found`;
}

// The index knows only days, and an event's day is within one of its date in UTC.
function since(from: Bound): Sql {
  if (!isInstant(from)) return sql`day >= ${from}`;
  return sql`day >= ${from}::date - 1 AND occurred_at >= ${from}`;
}

function until(to: Bound): Sql {
  if (!isInstant(to)) return sql`day <= ${to}`;
  return sql`day <= ${to}::date + 1 AND occurred_at <= ${to}`;
}
