import { UnavailableError, type Id } from '@adtill/kernel';
import { Database, insertAll, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { Receipt, ReceiptFilter } from '../../catalog-sync.port';
import { ReceiptStore } from '../application/receipt.store';
import { receipts } from './receipt.table';

@Injectable()
export class PgReceiptStore implements ReceiptStore {
  constructor(private readonly db: Database) {}

  async keep(given: readonly Receipt[] = []): Promise<void> {
    for (const { id, subjectId, note } of given) {
      const kept = await this.db.query(sql`
        ${insertAll(receipts, [{ id, subject_id: subjectId, note }])}
        ON CONFLICT (subject_id) DO UPDATE SET id = excluded.id, note = excluded.note
        WHERE present.id <= excluded.id RETURNING id`);
      if (kept.length === 0)
        throw new UnavailableError('contention', 'A later change has overtaken this one');
    }
  }

  listOpen({ subjectIds, after, limit }: ReceiptFilter): Promise<Receipt[]> {
    return this.db.query<Receipt>(sql`
      SELECT id, subject_id AS "subjectId", note FROM ${receipts} WHERE note IS NOT NULL
        ${subjectIds ? sql`AND subject_id = ANY(${subjectIds}::uuid[])` : sql``}
        ${after ? sql`AND id > ${after}` : sql``}
      ORDER BY id LIMIT ${limit}`);
  }

  async settle(ids: readonly Id[]): Promise<void> {
    await this.db.query(
      sql`UPDATE ${receipts} SET note = NULL WHERE note IS NOT NULL AND id = ANY(${ids}::uuid[])`,
    );
  }
}
