import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import {
  VisitorClickStore,
  type VisitorClick,
} from '../../application/serving/visitor-click.store';
import { events } from '../charging/event.table';
import { visitorClicks } from './serving.tables';

@Injectable()
export class PgVisitorClickStore extends VisitorClickStore {
  constructor(private readonly db: Database) {
    super();
  }

  async claim(click: VisitorClick, windowStart: Date): Promise<boolean> {
    const { fingerprint, advertiserId, eventId, clickedAt } = click;
    const claimed = await this.db.query(sql`
      INSERT INTO ${visitorClicks} AS present (fingerprint, event_id, clicked_at)
      SELECT ${fingerprint}, ${eventId}, ${clickedAt}
      WHERE NOT EXISTS (SELECT FROM ${events} WHERE advertiser_id = ${advertiserId} AND id = ${eventId})
      ON CONFLICT (fingerprint) DO UPDATE SET event_id = excluded.event_id, clicked_at = excluded.clicked_at
      WHERE present.clicked_at <= ${windowStart} OR present.event_id = excluded.event_id
      RETURNING fingerprint`);
    return claimed.length > 0;
  }

  async removeUpTo(instant: Date): Promise<void> {
    await this.db.query(sql`DELETE FROM ${visitorClicks} WHERE clicked_at <= ${instant}`);
  }
}
