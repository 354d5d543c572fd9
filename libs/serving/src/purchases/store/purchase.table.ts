import { fromDecimal, toDecimal, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Purchase } from '../domain/purchase';

export interface PurchaseRow {
  id: string;
  visitor_hash: string | null;
  currency: string;
  stated_at: Date | null;
  occurred_at: Date;
  /** JSON, which no query looks into. Every order is kept, so it has lists in place of field names. */
  lines: string;
}

type StoredLine = [item: string, value: string, advertiserId: Id | null];

const HAS_VISITOR = 'visitor_hash IS NOT NULL';

/** An order can have lines of several advertisers, so its id is unique among all. */
export const purchases = new Table<PurchaseRow>('serving', 'purchases', {
  columns: {
    id: { type: 'text', collation: 'C', primary: true },
    visitor_hash: { type: 'text', collation: 'C', nullable: true },
    currency: { type: 'text' },
    stated_at: { type: 'timestamptz', nullable: true },
    occurred_at: { type: 'timestamptz' },
    lines: { type: 'text' },
  },
  indices: [
    { name: 'purchases_visitor', columns: ['visitor_hash', 'occurred_at'], where: HAS_VISITOR },
    { name: 'purchases_age', columns: ['occurred_at'], where: HAS_VISITOR },
  ],
});

interface ReturnRow {
  purchase_id: string;
  reference: string;
  lines: number[];
}

export const purchaseReturns = new Table<ReturnRow>('serving', 'purchase_returns', {
  columns: {
    purchase_id: { type: 'text', collation: 'C', primary: true },
    reference: { type: 'text', primary: true },
    lines: { type: 'integer', array: true },
  },
});

export function toPurchaseRow(purchase: Purchase): PurchaseRow {
  const lines = purchase.lines.map(({ item, value, advertiserId }): StoredLine => [
    item,
    toDecimal(value),
    advertiserId,
  ]);
  return {
    id: purchase.id,
    visitor_hash: purchase.visitorHash,
    currency: purchase.currency,
    stated_at: purchase.statedAt,
    occurred_at: purchase.occurredAt,
    lines: JSON.stringify(lines),
  };
}

export function toPurchase(row: PurchaseRow): Purchase {
  return {
    id: row.id,
    visitorHash: row.visitor_hash,
    currency: row.currency,
    statedAt: row.stated_at,
    occurredAt: row.occurred_at,
    lines: (JSON.parse(row.lines) as StoredLine[]).map(([item, value, advertiserId]) => ({
      item,
      value: fromDecimal(value),
      advertiserId,
    })),
  };
}
