import type { PageRequest } from '@adtill/kernel';
import { allOf, byLayout, seekOperators, sql, type Sql } from '@adtill/platform';
import { reversals, reversedEvents } from '../../adjustments/store/reversal.table';
import { terms } from '../../campaigns/store/campaign.table';
import { events, isOfKind, readableEvents } from '../../charging/store/event.table';
import type { EventFilter, LoggedCampaign } from '../application/event-log.store';
import type { EventPosition } from '../domain/event-position';
import { within } from './conditions';

type Seek = Omit<PageRequest<EventPosition>, 'limit'>;

/** Each event with its terms and its reversal. */
export function eventsQuery(campaign: LoggedCampaign, filter: EventFilter, seek: Seek): Sql {
  const [, direction] = seekOperators(seek.order);
  const { id, advertiserId } = campaign;
  // Citus needs the advertiser to find the server, and copies the small tables there. One PostgreSQL
  // would take it for a second filter, expect too few rows, and sort them all.
  const ofAdvertiser = byLayout({
    single: sql`true`,
    distributed: sql`advertiser_id = ${advertiserId}`,
  });
  const ofCampaign = allOf(ofAdvertiser, sql`campaign_id = ${id}`);
  const ownReversals = sql`SELECT id, reason FROM ${reversals} WHERE advertiser_id = ${advertiserId}`;
  return sql`
    WITH own_reversals AS ${byLayout({ single: sql`NOT MATERIALIZED`, distributed: sql`MATERIALIZED` })} (${ownReversals})
    SELECT *, (
      SELECT json_build_object('id', r.id, 'reason', r.reason)
      FROM ${reversedEvents} x JOIN own_reversals r ON r.id = x.reversal_id
      WHERE x.advertiser_id = ${advertiserId} AND x.packed_id = e.packed_id) AS reversal
    FROM ${readableEvents} e JOIN (SELECT * FROM ${terms} WHERE campaign_id = ${id}) t USING (campaign_id, revision)
    WHERE ${allOf(ofCampaign, filter.kind && isOfKind(filter.kind), rest(ofCampaign, filter.period, seek))}
    ORDER BY day ${direction}, bucket_start ${direction}, recorded_at ${direction}, e.id ${direction}`;
}

/**
 * The part of the period after the cursor. Where the cursor is the tighter bound, the period's own
 * is left out, or the index scan might start from it.
 */
function rest(ofCampaign: Sql, { from, to }: EventFilter['period'], { after, order }: Seek): Sql {
  if (after === null) return within(sql`day`, { from, to });
  const bucketStart = sql`coalesce((
    SELECT bucket_start FROM ${events} WHERE ${ofCampaign} AND day = ${after.day} AND bucket_start <= ${after.recordedAt}
    ORDER BY bucket_start DESC LIMIT 1), ${after.recordedAt})`;
  const position = sql`(${after.day}, ${bucketStart}, ${after.recordedAt}, ${after.id})`;
  return order === 'asc'
    ? allOf(
        sql`(day, bucket_start, recorded_at, e.id) > ${position}`,
        within(sql`day`, { from: from && from > after.day ? from : null, to }),
      )
    : allOf(
        sql`(day, bucket_start, recorded_at, e.id) < ${position}`,
        within(sql`day`, { from, to: to && to < after.day ? to : null }),
      );
}
