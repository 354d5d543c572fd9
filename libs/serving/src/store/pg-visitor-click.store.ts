import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { VisitorClickStore, type VisitorClick } from '../application/visitor-click.store';
import { VISITOR_WINDOW_MS } from '../domain/tracking-link';
import { visitorClicks } from './serving.table';

const ROWS_AT_ONCE = 10_000;

const COUNTED = sql`(present.other_clicks || jsonb_build_object(present.event_id, present.clicked_at))`;

@Injectable()
export class PgVisitorClickStore implements VisitorClickStore {
  private readonly recorded = new LRUCache<string, true>({ max: 50_000 });

  constructor(private readonly db: Database) {}

  async claim({ fingerprint, eventId, clickedAt }: VisitorClick): Promise<string | null> {
    const countedNearby = sql`SELECT key FROM jsonb_each_text(${COUNTED})
      WHERE abs(extract(epoch FROM value::timestamptz - ${clickedAt}::timestamptz)) * 1000 < ${VISITOR_WINDOW_MS}`;
    const claimed = await this.db.query(sql`
      INSERT INTO ${visitorClicks} AS present (fingerprint, event_id, clicked_at)
      VALUES (${fingerprint}, ${eventId}, ${clickedAt})
      ON CONFLICT (fingerprint) DO UPDATE
      SET event_id = excluded.event_id, clicked_at = excluded.clicked_at, other_clicks = ${COUNTED} - excluded.event_id
      WHERE NOT EXISTS (${countedNearby})
      RETURNING fingerprint`);
    if (claimed.length > 0) return eventId;
    const counted = await this.db.query<{ key: string }>(sql`
      SELECT key FROM ${visitorClicks} present, LATERAL (${countedNearby}) nearby
      WHERE fingerprint = ${fingerprint}`);
    return counted.find(({ key }) => !this.recorded.has(key))?.key ?? null;
  }

  async release(fingerprint: string, eventId: string): Promise<void> {
    await this.db.repository(visitorClicks).delete({ fingerprint, event_id: eventId });
  }

  noteRecorded(eventId: string): void {
    this.recorded.set(eventId, true);
  }

  /** In parts, because one statement for an hour of a busy site's clicks would time out. */
  async removeUpTo(instant: Date, stopping: AbortSignal): Promise<void> {
    for (let after: string | null = ''; after !== null; ) {
      stopping.throwIfAborted();
      const rows: { last: string | null }[] = await this.db.query(sql`
        WITH part AS (
          SELECT max(fingerprint) AS last FROM (
            SELECT fingerprint FROM ${visitorClicks} WHERE fingerprint > ${after}
            ORDER BY fingerprint LIMIT ${ROWS_AT_ONCE}) AS next),
        removed AS (
          DELETE FROM ${visitorClicks} present
          WHERE fingerprint > ${after} AND fingerprint <= (SELECT last FROM part)
            AND ${instant} >= ALL(SELECT value::timestamptz FROM jsonb_each_text(${COUNTED})))
        SELECT last FROM part`);
      after = rows[0]?.last ?? null;
    }
  }
}
