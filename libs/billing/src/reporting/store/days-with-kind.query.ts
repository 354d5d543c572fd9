import type { Day, Period } from '@adtill/kernel';
import { identifier, seekOperators, sql, type Sql } from '@adtill/platform';
import { dailyTotals } from '../../campaigns/store/totals.table';
import type { EventKind } from '../../charging/domain/ad-event';
import type { LoggedCampaign } from '../application/event-log.store';
import { within } from './conditions';

/** Passing more events than these costs more than another query. */
const MAX_PASSED = 1_000;

export interface DaysWithKind {
  readonly campaign: LoggedCampaign;
  readonly period: Period;
  readonly kind: EventKind;
}

/** Where a walk through the days goes on, and how many it looks ahead. */
export interface Walk {
  readonly order: 'asc' | 'desc';
  readonly start: Day | null;
  readonly days: number;
}

/** The first and the last of the days. */
export function outerDaysQuery(wanted: DaysWithKind): Sql {
  const days = sql`SELECT day FROM ${totalsOf(wanted)} AND ${mayHave(wanted.kind)}`;
  return sql`SELECT day AS from, (${days} ORDER BY day DESC LIMIT 1) AS to FROM (${days} ORDER BY day LIMIT 1) first`;
}

/** A period that begins with the next of the days, and ends before it would pass many events on other days. */
export function nextDaysQuery(wanted: DaysWithKind, { order, start, days }: Walk): Sql {
  const [, direction] = seekOperators(order);
  const ahead = order === 'asc' ? { from: start, to: null } : { from: null, to: start };
  const [before, after] = order === 'asc' ? [0, days] : [days, 0];
  const hasKind = mayHave(wanted.kind);
  return sql`
    WITH next AS (
      SELECT day FROM ${totalsOf(wanted)} AND ${within(sql`day`, ahead)} AND ${hasKind} ORDER BY day ${direction} LIMIT 1)
    SELECT min(day) AS from, max(day) AS to FROM (
      SELECT day, sum(CASE WHEN bool_or(${hasKind}) THEN 0 ELSE sum(impressions + clicks + conversions) END)
        OVER (ORDER BY day ${direction}) AS passed
      FROM ${totalsOf(wanted)} AND day BETWEEN (TABLE next) - ${before}::integer AND (TABLE next) + ${after}::integer
      GROUP BY day) days
    WHERE passed <= ${MAX_PASSED} HAVING count(*) > 0`;
}

function totalsOf({ campaign, period }: DaysWithKind): Sql {
  return sql`${dailyTotals}
    WHERE advertiser_id = ${campaign.advertiserId} AND campaign_id = ${campaign.id} AND ${within(sql`day`, period)}`;
}

/** Reversed events are counted without their kind. */
function mayHave(kind: EventKind): Sql {
  return sql`(${identifier(`${kind}s`)} > 0 OR reversed_events > 0)`;
}
