import { indexBy } from '@adtill/kernel';
import { Database, insertAll, sql, unnest } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ClickStore } from '../application/click.store';
import { latestFirst, type AttributableClick } from '../domain/attribution';
import type { Purchase } from '../domain/purchase';
import { attributableClicks, toClick, toClickRow, type ClickRow } from './click.table';

@Injectable()
export class PgClickStore implements ClickStore {
  constructor(private readonly db: Database) {}

  async add(clicks: readonly AttributableClick[]): Promise<void> {
    // One statement cannot change a row twice, and two that lock in one order cannot deadlock.
    const rows = [...indexBy(latestFirst(clicks), ({ id }) => id).values()].map(toClickRow);
    await this.db.query(sql`
      ${insertAll(attributableClicks, rows)} ORDER BY id
      ON CONFLICT (advertiser_id, id) DO UPDATE SET clicked_at = excluded.clicked_at
      WHERE excluded.clicked_at < present.clicked_at`);
  }

  async remove({ advertiserId, id }: AttributableClick): Promise<void> {
    await this.db.repository(attributableClicks).delete({ advertiser_id: advertiserId, id });
  }

  async findFor(purchases: readonly Purchase[]): Promise<AttributableClick[]> {
    const wanted = purchases.flatMap(({ visitorHash, lines }) =>
      visitorHash === null ? [] : lines.map(({ item }) => ({ visitor_hash: visitorHash, item })),
    );
    // OFFSET keeps the planner to the index, whatever it believes about the table's size.
    const rows = await this.db.query<ClickRow>(sql`
      SELECT found.*
      FROM (SELECT DISTINCT * FROM ${unnest(attributableClicks, ['visitor_hash', 'item'], wanted)}) wanted,
      LATERAL (
        SELECT * FROM ${attributableClicks}
        WHERE visitor_hash = wanted.visitor_hash AND item = wanted.item OFFSET 0) found`);
    return rows.map(toClick);
  }

  async removeBefore(instant: Date, limit: number): Promise<number> {
    const removed = await this.db.query(sql`
      DELETE FROM ${attributableClicks} WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM ${attributableClicks} WHERE clicked_at < ${instant}
        LIMIT ${limit} FOR UPDATE SKIP LOCKED))
      RETURNING 1`);
    return removed.length;
  }
}
