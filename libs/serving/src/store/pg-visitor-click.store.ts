import { Database, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { events } from '../../../billing/src/charging/store/event.table';
import { VisitorClickStore, type VisitorClick } from '../application/visitor-click.store';
import { VISITOR_WINDOW_MS } from '../domain/tracking-link';
import { visitorClicks } from './serving.table';

const COUNTED = sql`(present.other_clicks || jsonb_build_object(present.event_id, present.clicked_at))`;

@Injectable()
export class PgVisitorClickStore extends VisitorClickStore {
  constructor(private readonly db: Database) {
    super();
  }

  async claim(click: VisitorClick): Promise<string | null> {
    const { fingerprint, advertiserId, eventId, clickedAt } = click;
    const isNew = (id: string | Sql): Sql =>
      sql`NOT EXISTS (SELECT FROM ${events} WHERE advertiser_id = ${advertiserId} AND id = ${id})`;
    const isRival = sql`key <> ${eventId}
      AND abs(extract(epoch FROM value::timestamptz - ${clickedAt}::timestamptz)) * 1000 < ${VISITOR_WINDOW_MS}`;
    const claimed = await this.db.query(sql`
      INSERT INTO ${visitorClicks} AS present (fingerprint, event_id, clicked_at)
      SELECT ${fingerprint}, ${eventId}, ${clickedAt} WHERE ${isNew(eventId)}
      ON CONFLICT (fingerprint) DO UPDATE
      SET event_id = excluded.event_id, clicked_at = excluded.clicked_at, other_clicks = ${COUNTED} - excluded.event_id
      WHERE NOT EXISTS (SELECT FROM jsonb_each_text(${COUNTED}) WHERE ${isRival})
      RETURNING fingerprint`);
    if (claimed.length > 0) return eventId;
    const [unrecorded] = await this.db.query<{ key: string }>(sql`
      SELECT key FROM ${visitorClicks} present, jsonb_each_text(${COUNTED})
      WHERE fingerprint = ${fingerprint} AND ${isRival} AND ${isNew(sql`key`)} AND ${isNew(eventId)}`);
    return unrecorded?.key ?? null;
  }

  async removeUpTo(instant: Date): Promise<void> {
    await this.db.query(sql`
      DELETE FROM ${visitorClicks} present
      WHERE ${instant} >= ALL(SELECT value::timestamptz FROM jsonb_each_text(${COUNTED}))`);
  }
}
