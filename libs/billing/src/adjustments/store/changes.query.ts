import { snakeCase, type Id } from '@adtill/kernel';
import { identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { itemTotals } from '../../campaigns/store/totals.table';
import { BILLING_MONTH } from '../../charging/store/event.table';
import { ADD_FIGURES } from '../../charging/store/totals.query';
import { EFFECT_ON_TOTALS, type ReversedSum } from '../domain/effect-on-totals';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';
import { reversedEvents } from './reversal.table';

/** What one event adds to each sum. */
const SUMMAND: Readonly<Record<ReversedSum, Sql>> = {
  impressions: sql`CASE kind WHEN 'impression' THEN quantity END`,
  clicks: sql`CASE kind WHEN 'click' THEN quantity END`,
  conversions: sql`CASE kind WHEN 'conversion' THEN quantity END`,
  quantity: sql`quantity`,
  units: sql`CASE WHEN billed > 0 THEN quantity END`,
  billed: sql`billed`,
  promo: sql`promo`,
  sales: sql`CASE kind WHEN 'conversion' THEN value END`,
};
const CHANGED = joinSql(
  Object.keys(EFFECT_ON_TOTALS).map((figure) => identifier(snakeCase(figure))),
  ', ',
);

/** The columns `absorbed` and `CHANGED`, for a group of events. */
function changesOf(isReversed: Sql): Sql {
  const changes = Object.entries(EFFECT_ON_TOTALS).map(([figure, [sign, summand]]) => {
    const sum = sql`coalesce(sum(${SUMMAND[summand]}) FILTER (WHERE ${isReversed}), 0)`;
    return sql`${sign === 'plus' ? sum : sql`-${sum}`} AS ${identifier(snakeCase(figure))}`;
  });
  return joinSql([sql`0::numeric AS absorbed`, ...changes], ', ');
}

/** A condition on the event `e`. As a scalar subquery it stays one index probe. */
export function isUnmarked(advertiserId: Id): Sql {
  return sql`(
    SELECT true FROM ${reversedEvents} r
    WHERE r.advertiser_id = ${advertiserId} AND r.packed_id = e.packed_id) IS NULL`;
}

/** The columns of a `TotalChangeRow`, for events that are grouped by `DAILY_TOTAL`. */
export function changeColumns(reversalId: Id, isReversed: Sql): Sql {
  return sql`
    advertiser_id, campaign_id, day, ${BILLING_MONTH} AS billing_month, ${reversalId}::uuid AS reversal_id,
    count(*) FILTER (WHERE ${isReversed}) AS event_count, ${changesOf(isReversed)}`;
}

export const DAILY_TOTAL = sql`advertiser_id, campaign_id, day, billing_month`;

/** Marks those events that have no mark, changes their item totals, and gives `TotalChangeRow`s. */
export function markQuery({ id, advertiserId }: UnfinishedReversal, selected: Sql): Sql {
  // The item totals exist. An upsert finds each by its key, where an UPDATE's join might read them all.
  return sql`
    WITH picked AS MATERIALIZED (
      SELECT advertiser_id, packed_id, campaign_id, day, late_month, item, placement, kind, quantity, billed, promo, value
      FROM ${selected} e WHERE ${isUnmarked(advertiserId)}),
    marked AS (
      INSERT INTO ${reversedEvents} (advertiser_id, packed_id, reversal_id)
      SELECT advertiser_id, packed_id, ${id}::uuid FROM picked),
    items AS (
      INSERT INTO ${itemTotals} AS present (advertiser_id, campaign_id, day, item, placement, absorbed, ${CHANGED})
      SELECT advertiser_id, campaign_id, day, coalesce(item, ''), coalesce(placement, ''), ${changesOf(sql`true`)}
      FROM picked WHERE item IS NOT NULL OR placement IS NOT NULL GROUP BY 1, 2, 3, 4, 5
      ON CONFLICT (advertiser_id, campaign_id, day, item, placement) DO UPDATE SET ${ADD_FIGURES})
    SELECT ${changeColumns(id, sql`true`)} FROM picked GROUP BY ${DAILY_TOTAL}`;
}
