import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import {
  VisitorClickStore,
  type VisitorClick,
} from '../../application/serving/visitor-click.store';
import { VISITOR_WINDOW_MS } from '../../domain/serving/tracking-link';
import { events } from '../charging/event.table';
import { visitorClicks } from './serving.tables';

const COUNTED = sql`(present.other_clicks || jsonb_build_object(present.event_id, present.clicked_at))`;

@Injectable()
export class PgVisitorClickStore extends VisitorClickStore {
  constructor(private readonly db: Database) {
    super();
  }

  async claim(click: VisitorClick): Promise<boolean> {
    const { fingerprint, advertiserId, eventId, clickedAt } = click;
    const claimed = await this.db.query(sql`
      INSERT INTO ${visitorClicks} AS present (fingerprint, event_id, clicked_at)
      SELECT ${fingerprint}, ${eventId}, ${clickedAt}
      WHERE NOT EXISTS (SELECT FROM ${events} WHERE advertiser_id = ${advertiserId} AND id = ${eventId})
      ON CONFLICT (fingerprint) DO UPDATE
      SET event_id = excluded.event_id, clicked_at = excluded.clicked_at, other_clicks = ${COUNTED} - excluded.event_id
      WHERE NOT EXISTS (
        SELECT FROM jsonb_each_text(${COUNTED}) WHERE key <> excluded.event_id
          AND abs(extract(epoch FROM value::timestamptz - excluded.clicked_at)) * 1000 < ${VISITOR_WINDOW_MS})
      RETURNING fingerprint`);
    return claimed.length > 0;
  }

  async removeUpTo(instant: Date): Promise<void> {
    await this.db.query(sql`
      DELETE FROM ${visitorClicks} present
      WHERE ${instant} >= ALL(SELECT value::timestamptz FROM jsonb_each_text(${COUNTED}))`);
  }
}
