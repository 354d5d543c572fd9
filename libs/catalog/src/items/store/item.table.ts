import { optional, searchTextOf, type Id } from '@adtill/kernel';
import { SEARCH_TEXT, Table } from '@adtill/platform';
import { advertisers } from '../../store/advertiser.table';
import { campaigns } from '../../store/campaign.table';
import type { Item } from '../domain/item';

export interface ItemRow {
  advertiser_id: Id;
  item: string;
  name: string;
  landing_url: string;
  image_url: string | null;
  image_origin: string | null;
  active: boolean;
  search_text: string;
  created_at: Date;
  updated_at: Date;
}

export interface BidRow {
  advertiser_id: Id;
  item: string;
  campaign_id: Id;
  bid: string | null;
}

/** Written by triggers, and kept after its item has gone. */
interface ItemChangeRow {
  advertiser_id: Id;
  /** Empty for the advertiser's campaigns that promote all items. */
  item: string;
  /** The last transaction that changed the item or a bid on it. */
  transaction_id: string;
}

const KEY = {
  advertiser_id: { type: 'uuid', primary: true },
  item: { type: 'text', collation: 'C', primary: true },
} as const;

export const items = new Table<ItemRow>('catalog', 'items', {
  columns: {
    ...KEY,
    name: { type: 'text' },
    landing_url: { type: 'text' },
    image_url: { type: 'text', nullable: true },
    image_origin: { type: 'text', nullable: true },
    active: { type: 'boolean' },
    search_text: SEARCH_TEXT,
    created_at: { type: 'timestamptz' },
    updated_at: { type: 'timestamptz' },
  },
  indices: [{ name: 'items_by_image_origin', columns: ['image_origin'] }],
  foreignKeys: [
    {
      target: advertisers.entityName,
      columnNames: ['advertiser_id'],
      referencedColumnNames: ['id'],
      onDelete: 'CASCADE',
    },
  ],
});

export const bids = new Table<BidRow>('catalog', 'bids', {
  columns: {
    ...KEY,
    campaign_id: {
      type: 'uuid',
      primary: true,
      foreignKey: { target: campaigns.entityName, onDelete: 'CASCADE' },
    },
    bid: { type: 'numeric', nullable: true },
  },
  indices: [{ name: 'bids_of_campaign', columns: ['campaign_id', 'item'] }],
  foreignKeys: [
    {
      target: items.entityName,
      columnNames: ['advertiser_id', 'item'],
      referencedColumnNames: ['advertiser_id', 'item'],
    },
  ],
});

export const itemChanges = new Table<ItemChangeRow>('catalog', 'item_changes', {
  columns: { ...KEY, transaction_id: { type: 'bigint' } },
  indices: [
    { name: 'item_changes_in_order', columns: ['transaction_id', 'advertiser_id', 'item'] },
  ],
});

export function toItemRow(item: Item): ItemRow {
  return {
    advertiser_id: item.advertiserId,
    item: item.item,
    name: item.name,
    landing_url: item.landingUrl,
    image_url: item.imageUrl,
    image_origin: optional(item.imageUrl, (url) => new URL(url).origin),
    active: item.active,
    search_text: searchTextOf(item.name, item.item),
    created_at: item.createdAt,
    updated_at: item.updatedAt,
  };
}

export function toItem(row: ItemRow): Item {
  return {
    advertiserId: row.advertiser_id,
    item: row.item,
    name: row.name,
    landingUrl: row.landing_url,
    imageUrl: row.image_url,
    active: row.active,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}
