import type { Id } from '@adtill/kernel';
import { sql, unnest, type Sql } from '@adtill/platform';
import { events, readableEvents } from '../../charging/store/event.table';
import { isInstant, type Period } from '../domain/selection';
import type { Position } from '../domain/unfinished-reversal';

/** LIMIT keeps this one index probe for each id, whatever the planner believes about the table. */
export function listedEvents(advertiserId: Id, eventIds: readonly string[]): Sql {
  const keys = eventIds.map((packed_id) => ({ packed_id }));
  return sql`(
    SELECT found.* FROM ${unnest(events, ['packed_id'], keys)}, LATERAL (
      SELECT * FROM ${readableEvents} e
      WHERE e.advertiser_id = ${advertiserId} AND e.packed_id = given.packed_id LIMIT 1) found)`;
}

/**
 * The next `size` events of the period's days, and the rest of the last one's bucket. So
 * a read is short even where `isInPeriod` holds for few of them.
 */
export function nextEvents(
  advertiserId: Id,
  period: Period,
  after: Position | null,
  size: number,
): Sql {
  const start = after
    ? sql`(day, bucket_start) > (${after.day}, ${after.bucketStart})`
    : sql`day >= ${firstDay(period)}`;
  return sql`(
    SELECT * FROM ${readableEvents} e
    WHERE advertiser_id = ${advertiserId} AND campaign_id = ${period.campaignId}
      AND ${start} AND day <= ${lastDay(period)}
    ORDER BY day, bucket_start FETCH FIRST ${size} ROWS WITH TIES)`;
}

/** A condition on the `nextEvents`. */
export function isInPeriod({ from, to }: Period, recordedThrough: Date | null): Sql {
  return sql`recorded_at <= ${recordedThrough}
    ${isInstant(from) ? sql`AND occurred_at >= ${from}` : sql``}
    ${isInstant(to) ? sql`AND occurred_at <= ${to}` : sql``}`;
}

// The index knows only days, and an event's day is within one of its date in UTC.
function firstDay({ from }: Period): Sql {
  return sql`${from}::date - ${Number(isInstant(from))}::integer`;
}

function lastDay({ to }: Period): Sql {
  return sql`${to}::date + ${Number(isInstant(to))}::integer`;
}
