import {
  fromDecimal,
  optional,
  pageOf,
  toDecimal,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, insertAll, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../../domain/campaign';
import { campaigns } from '../../store/campaign.table';
import { BidStore, type PromotedItem } from '../application/bid.store';
import type { ItemFilter } from '../application/item.store';
import type { BidChanges, BidList } from '../domain/bid';
import { whereItemPage } from './item-page';
import { bids, items, toItem, type BidRow, type ItemRow } from './item.table';

@Injectable()
export class PgBidStore implements BidStore {
  constructor(private readonly db: Database) {}

  async getList({ id }: Campaign): Promise<BidList> {
    const rows = await this.db.query<BidRow>(
      sql`SELECT item, bid FROM ${bids} WHERE campaign_id = ${id} ORDER BY item`,
    );
    return new Map(rows.map(({ item, bid }) => [item, optional(bid, fromDecimal)]));
  }

  async countCampaigns(advertiserId: Id, given: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.db.query<{ item: string; count: number }>(sql`
      SELECT item, (
        SELECT count(*)::integer FROM ${bids} b JOIN ${campaigns} c ON c.id = b.campaign_id
        WHERE b.advertiser_id = i.advertiser_id AND b.item = i.item AND c.status <> 'archived')
      FROM ${items} i WHERE advertiser_id = ${advertiserId} AND item = ANY(${given})`);
    return new Map(rows.map(({ item, count }) => [item, count]));
  }

  async save({ id, advertiserId }: Campaign, changes: BidChanges): Promise<void> {
    const rows = [...changes.added, ...changes.changed].map(([item, bid]) => ({
      advertiser_id: advertiserId,
      item,
      campaign_id: id,
      bid: optional(bid, toDecimal),
    }));
    await this.db.query(
      sql`DELETE FROM ${bids} WHERE campaign_id = ${id} AND item = ANY(${changes.removed})`,
    );
    await this.db.query(sql`
      ${insertAll(bids, rows)}
      ON CONFLICT (advertiser_id, item, campaign_id) DO UPDATE SET bid = excluded.bid`);
  }

  async listPromoted(
    { id, advertiserId, settings }: Campaign,
    filter: ItemFilter,
    page: PageRequest<string>,
  ): Promise<Page<PromotedItem>> {
    const rows = await this.db.query<ItemRow & Pick<BidRow, 'bid'>>(sql`
      SELECT * FROM ${items} ${settings.allItems ? sql`LEFT` : sql`INNER`}
      JOIN (SELECT item, bid FROM ${bids} WHERE campaign_id = ${id}) listed USING (item)
      ${whereItemPage(advertiserId, filter, page)}`);
    const promoted = rows.map((row) => ({
      item: toItem(row),
      bid: optional(row.bid, fromDecimal),
    }));
    return pageOf(promoted, page.limit, ({ item }) => item.item);
  }
}
