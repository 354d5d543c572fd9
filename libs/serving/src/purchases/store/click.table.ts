import { fromDecimal, toValues, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { AttributableClick } from '../domain/attribution';

export interface ClickRow {
  advertiser_id: Id;
  id: string;
  visitor_hash: string;
  item: string;
  campaign_id: Id;
  currency: string;
  revision: number;
  price: string;
  placement: string | null;
  served_at: Date;
  clicked_at: Date;
}

export const attributableClicks = new Table<ClickRow>('serving', 'attributable_clicks', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    id: { type: 'text', collation: 'C', primary: true },
    visitor_hash: { type: 'text', collation: 'C' },
    item: { type: 'text', collation: 'C' },
    campaign_id: { type: 'uuid' },
    currency: { type: 'text' },
    revision: { type: 'integer' },
    price: { type: 'numeric' },
    placement: { type: 'text', nullable: true },
    served_at: { type: 'timestamptz' },
    clicked_at: { type: 'timestamptz' },
  },
  indices: [
    { name: 'attributable_clicks_visitor', columns: ['visitor_hash', 'item'] },
    { name: 'attributable_clicks_age', columns: ['clicked_at'] },
  ],
});

export function toClickRow({ servedAt, clickedAt, ...click }: AttributableClick): ClickRow {
  return { ...toValues(click), served_at: servedAt, clicked_at: clickedAt };
}

export function toClick(row: ClickRow): AttributableClick {
  return {
    id: row.id,
    advertiserId: row.advertiser_id,
    visitorHash: row.visitor_hash,
    item: row.item,
    campaignId: row.campaign_id,
    currency: row.currency,
    revision: row.revision,
    price: fromDecimal(row.price),
    placement: row.placement,
    servedAt: row.served_at,
    clickedAt: row.clicked_at,
  };
}
