import type { Id, Money, Page, PageRequest } from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import type { BidChanges, BidList } from '../domain/bid';
import type { Item } from '../domain/item';
import type { ItemFilter } from './item.store';

export interface PromotedItem {
  readonly item: Item;
  /** Null for the campaign's rate. */
  readonly bid: Money | null;
}

export abstract class BidStore {
  abstract getList(campaign: Campaign): Promise<BidList>;
  /** How many unarchived campaigns list each item. It leaves out those that the advertiser lacks. */
  abstract countCampaigns(advertiserId: Id, items: readonly string[]): Promise<Map<string, number>>;
  abstract save(campaign: Campaign, changes: BidChanges): Promise<void>;
  /** The campaign's list, or with `allItems` every item of its advertiser. */
  abstract listPromoted(
    campaign: Campaign,
    filter: ItemFilter,
    page: PageRequest<string>,
  ): Promise<Page<PromotedItem>>;
}
