import { fromDecimal, optional, toValues, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Conversion, Withdrawal } from '../domain/conversion';

export interface ConversionRow {
  advertiser_id: Id;
  id: string;
  campaign_id: Id;
  purchase_id: string;
  line: number;
  clicked_at: Date;
  revision: number;
  price: string;
  item: string;
  placement: string | null;
  value: string | null;
  served_at: Date;
  occurred_at: Date;
  withdrawal: Withdrawal | null;
  retry_at: Date | null;
}

export const conversions = new Table<ConversionRow>('serving', 'conversions', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    id: { type: 'text', collation: 'C', primary: true },
    campaign_id: { type: 'uuid' },
    purchase_id: { type: 'text', collation: 'C' },
    line: { type: 'integer' },
    clicked_at: { type: 'timestamptz' },
    revision: { type: 'integer' },
    price: { type: 'numeric' },
    item: { type: 'text' },
    placement: { type: 'text', nullable: true },
    value: { type: 'numeric', nullable: true },
    served_at: { type: 'timestamptz' },
    occurred_at: { type: 'timestamptz' },
    withdrawal: { type: 'text', nullable: true },
    retry_at: { type: 'timestamptz', nullable: true },
  },
  indices: [
    { name: 'conversions_purchase', columns: ['purchase_id'] },
    { name: 'conversions_unbilled', columns: ['retry_at'], where: 'retry_at IS NOT NULL' },
  ],
});

export function toConversionRow(conversion: Conversion): ConversionRow {
  const { clickedAt, servedAt, occurredAt, retryAt, ...rest } = conversion;
  return {
    ...toValues(rest),
    clicked_at: clickedAt,
    served_at: servedAt,
    occurred_at: occurredAt,
    retry_at: retryAt,
  };
}

export function toConversion(row: ConversionRow): Conversion {
  return {
    id: row.id,
    advertiserId: row.advertiser_id,
    campaignId: row.campaign_id,
    purchaseId: row.purchase_id,
    line: row.line,
    clickedAt: row.clicked_at,
    revision: row.revision,
    price: fromDecimal(row.price),
    item: row.item,
    placement: row.placement,
    value: optional(row.value, fromDecimal),
    servedAt: row.served_at,
    occurredAt: row.occurred_at,
    withdrawal: row.withdrawal,
    retryAt: row.retry_at,
  };
}
