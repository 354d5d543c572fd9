import { Database, insertAll, sql, unnest } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ConversionStore } from '../application/conversion.store';
import type { Conversion } from '../domain/conversion';
import { conversions, toConversion, toConversionRow, type ConversionRow } from './conversion.table';

@Injectable()
export class PgConversionStore implements ConversionStore {
  constructor(private readonly db: Database) {}

  async findFor(purchaseIds: readonly string[]): Promise<Conversion[]> {
    const rows = await this.db.query<ConversionRow>(
      sql`SELECT * FROM ${conversions} WHERE purchase_id = ANY(${purchaseIds})`,
    );
    return rows.map(toConversion);
  }

  async save(changed: readonly Conversion[]): Promise<void> {
    if (changed.length === 0) return;
    await this.db.query(sql`
      ${insertAll(conversions, changed.map(toConversionRow))}
      ON CONFLICT (advertiser_id, id) DO UPDATE
      SET withdrawal = excluded.withdrawal, retry_at = excluded.retry_at`);
  }

  async takeDue(instant: Date, retryAt: Date, limit: number): Promise<Conversion[]> {
    const rows = await this.db.query<ConversionRow>(sql`
      UPDATE ${conversions} SET retry_at = ${retryAt} WHERE (advertiser_id, id) IN (
        SELECT advertiser_id, id FROM ${conversions} WHERE retry_at <= ${instant}
        ORDER BY retry_at LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED)
      RETURNING *`);
    return rows.map(toConversion);
  }

  async markBilled(billed: readonly Conversion[]): Promise<void> {
    const rows = billed.map(({ advertiserId, id, withdrawal }) => ({
      advertiser_id: advertiserId,
      id,
      withdrawal,
    }));
    // Waiting for a locked row could deadlock, and at worst that row is billed once more.
    await this.db.query(sql`
      UPDATE ${conversions} SET retry_at = NULL WHERE (advertiser_id, id) IN (
        SELECT advertiser_id, id
        FROM ${unnest(conversions, ['advertiser_id', 'id', 'withdrawal'], rows)}
        JOIN ${conversions} present USING (advertiser_id, id)
        WHERE present.withdrawal IS NOT DISTINCT FROM given.withdrawal AND retry_at IS NOT NULL
        FOR NO KEY UPDATE OF present SKIP LOCKED)`);
  }
}
