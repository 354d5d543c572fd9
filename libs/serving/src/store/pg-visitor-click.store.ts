import { groupBy, indexBy } from '@adtill/kernel';
import { Database, sql, unnest, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { VisitorClickStore, type VisitorClick } from '../application/visitor-click.store';
import { VISITOR_WINDOW_MS } from '../domain/tracking-link';
import { visitorClicks } from './serving.table';

const ROWS_AT_ONCE = 10_000;

const COUNTED = sql`(present.other_clicks || jsonb_build_object(present.event_id, present.clicked_at))`;

/** The ids of the counted clicks that are within the visitor window of `clickedAt`. */
const countedNear = (clickedAt: Sql): Sql => sql`
  SELECT key FROM jsonb_each_text(${COUNTED})
  WHERE abs(extract(epoch FROM value::timestamptz - ${clickedAt})) * 1000 < ${VISITOR_WINDOW_MS}`;

@Injectable()
export class PgVisitorClickStore implements VisitorClickStore {
  private readonly recorded = new LRUCache<string, true>({ max: 50_000 });

  constructor(private readonly db: Database) {}

  async claim(clicks: readonly VisitorClick[]): Promise<(string | null)[]> {
    const ids = new Map<VisitorClick, string | null>();
    const open = (): VisitorClick[] => clicks.filter((click) => !ids.has(click));
    // A second round is for clicks of one visitor that are far apart, or for a claim that was released.
    while (open().length > 0) {
      for (const click of await this.claimFirsts(open())) ids.set(click, click.eventId);
      for (const [click, counted] of await this.findCountedNear(open()))
        ids.set(click, counted.find((id) => !this.recorded.has(id)) ?? null);
    }
    return clicks.map((click) => ids.get(click) ?? null);
  }

  async release(fingerprint: string, eventId: string): Promise<void> {
    await this.db.repository(visitorClicks).delete({ fingerprint, event_id: eventId });
  }

  noteRecorded(eventId: string): void {
    this.recorded.set(eventId, true);
  }

  /** In parts, because one statement for an hour of a busy site's clicks would time out. */
  async removeUpTo(instant: Date, stopping: AbortSignal): Promise<void> {
    for (let after: string | null = ''; after !== null;) {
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

  /** One statement cannot change a row twice, and two that lock in one order cannot deadlock. */
  private async claimFirsts(clicks: readonly VisitorClick[]): Promise<VisitorClick[]> {
    const firsts = indexBy(clicks.toReversed(), ({ fingerprint }) => fingerprint);
    const claimed = await this.db.query<{ fingerprint: string }>(
      sql`
      INSERT INTO ${visitorClicks} AS present (fingerprint, event_id, clicked_at)
      SELECT * FROM ${given([...firsts.values()])} ORDER BY fingerprint
      ON CONFLICT (fingerprint) DO UPDATE
      SET event_id = excluded.event_id, clicked_at = excluded.clicked_at, other_clicks = ${COUNTED} - excluded.event_id
      WHERE NOT EXISTS (${countedNear(sql`excluded.clicked_at`)})
      RETURNING fingerprint`,
      { prepare: true },
    );
    return claimed.flatMap(({ fingerprint }) => firsts.get(fingerprint) ?? []);
  }

  /** Leaves out the clicks that have none. */
  private async findCountedNear(
    clicks: readonly VisitorClick[],
  ): Promise<[VisitorClick, string[]][]> {
    if (clicks.length === 0) return [];
    const rows = await this.db.query<{ place: number; key: string }>(sql`
      SELECT place, key
      FROM (SELECT *, row_number() OVER ()::integer - 1 AS place FROM ${given(clicks)}) wanted
      JOIN ${visitorClicks} present USING (fingerprint), LATERAL (${countedNear(sql`wanted.clicked_at`)}) near`);
    const byPlace = groupBy(rows, ({ place }) => place);
    return clicks.flatMap((click, place) => {
      const counted = byPlace.get(place);
      return counted ? [[click, counted.map(({ key }) => key)]] : [];
    });
  }
}

function given(clicks: readonly VisitorClick[]): Sql {
  return unnest(
    visitorClicks,
    ['fingerprint', 'event_id', 'clicked_at'],
    clicks.map(({ fingerprint, eventId, clickedAt }) => ({
      fingerprint,
      event_id: eventId,
      clicked_at: clickedAt,
    })),
  );
}
