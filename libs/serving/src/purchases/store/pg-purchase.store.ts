import { toValues } from '@adtill/kernel';
import { Database, insertAll, sql, unnest } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { PurchaseStore } from '../application/purchase.store';
import type { AttributableClick } from '../domain/attribution';
import type { Purchase } from '../domain/purchase';
import type { PurchaseReturn } from '../domain/purchase-return';
import {
  purchaseReturns,
  purchases,
  toPurchase,
  toPurchaseRow,
  type PurchaseRow,
} from './purchase.table';

@Injectable()
export class PgPurchaseStore implements PurchaseStore {
  private readonly returns = this.db.repository(purchaseReturns);

  constructor(private readonly db: Database) {}

  async addNew(sent: readonly Purchase[]): Promise<string[]> {
    // In id order, so that two batches that share orders cannot deadlock.
    const added = await this.db.query<{ id: string }>(sql`
      ${insertAll(purchases, sent.map(toPurchaseRow))} ORDER BY id COLLATE "C"
      ON CONFLICT DO NOTHING RETURNING id`);
    return added.map(({ id }) => id);
  }

  async find(ids: readonly string[]): Promise<Purchase[]> {
    if (ids.length === 0) return [];
    const rows = await this.db.query<PurchaseRow>(
      sql`SELECT * FROM ${purchases} WHERE id = ANY(${ids})`,
    );
    return rows.map(toPurchase);
  }

  async findAfter(clicks: readonly AttributableClick[]): Promise<Purchase[]> {
    const wanted = clicks.map(({ visitorHash, clickedAt }) => ({
      visitor_hash: visitorHash,
      occurred_at: clickedAt,
    }));
    const rows = await this.db.query<PurchaseRow>(sql`
      SELECT found.* FROM (
        SELECT visitor_hash, min(occurred_at) AS since
        FROM ${unnest(purchases, ['visitor_hash', 'occurred_at'], wanted)} GROUP BY 1) wanted,
      LATERAL (
        SELECT * FROM ${purchases}
        WHERE visitor_hash = wanted.visitor_hash AND occurred_at >= wanted.since OFFSET 0) found`);
    return rows.map(toPurchase);
  }

  async lock(ids: readonly string[]): Promise<void> {
    await this.db.query(
      sql`SELECT FROM ${purchases} WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`,
    );
  }

  async forgetVisitorsBefore(instant: Date, limit: number): Promise<number> {
    const changed = await this.db.query(sql`
      UPDATE ${purchases} SET visitor_hash = NULL WHERE id = ANY(ARRAY(
        SELECT id FROM ${purchases} WHERE visitor_hash IS NOT NULL AND occurred_at < ${instant}
        LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING 1`);
    return changed.length;
  }

  async addReturn(purchaseReturn: PurchaseReturn): Promise<void> {
    await this.returns.insert(toValues(purchaseReturn));
  }

  async findReturns(purchaseIds: readonly string[]): Promise<PurchaseReturn[]> {
    const rows = await this.returns.findBy({ purchase_id: Any(purchaseIds) });
    return rows.map(({ purchase_id: purchaseId, ...rest }) => ({ purchaseId, ...rest }));
  }
}
