import { eventsOf, type Day, type ImportRun } from '@adtill/kernel';

// Amounts are decimal strings. Subscribers rely on these fields: add, but never remove.
const define = eventsOf('catalog');

type Advertiser = {
  name: string;
  country: string;
  external_id: string | null;
  currency: string;
  time_zone: string;
  suspension_reason: string | null;
};
export const AdvertiserCreated = define<null, Advertiser>('advertiser.created');
export const AdvertiserChanged = define<Advertiser, Advertiser>('advertiser.changed');
export const AdvertiserSuspended = define<Advertiser, Advertiser>('advertiser.suspended');
export const AdvertiserUnsuspended = define<Advertiser, Advertiser>('advertiser.unsuspended');
export const AdvertiserDeleted = define<Advertiser, null>('advertiser.deleted');

type Campaign = {
  name: string;
  rate: string;
  budget_total: string | null;
  budget_daily: string | null;
  starts_on: Day;
  ends_on: Day | null;
  pacing: string;
  landing_url: string | null;
  purchase_order: string | null;
  external_id: string | null;
  all_items: boolean;
  status: string;
  pricing_model: string;
  currency: string;
  suspension_reason: string | null;
};
export const CampaignCreated = define<null, Campaign>('campaign.created');
export const CampaignChanged = define<Campaign, Campaign>('campaign.changed');
export const CampaignPaused = define<Campaign, Campaign>('campaign.paused');
export const CampaignResumed = define<Campaign, Campaign>('campaign.resumed');
export const CampaignArchived = define<Campaign, Campaign>('campaign.archived');
export const CampaignSuspended = define<Campaign, Campaign>('campaign.suspended');
export const CampaignUnsuspended = define<Campaign, Campaign>('campaign.unsuspended');
export const CampaignDeleted = define<Campaign, null>('campaign.deleted');

/** `items` names the first twenty. */
type Items = { created: number; updated: number; items: string[] };
export const ItemsChanged = define<null, Items>('advertiser.items_changed');

/** `bids` has the first twenty items that differ, each with an amount or "rate". */
type Bids = { total: number; bids: Record<string, string> };
type BidCounts = { added: number; changed: number; removed: number };
export const CampaignItemsChanged = define<Bids, Bids & BidCounts>('campaign.items_changed');

type Floor = { currency: string; pricing_model: string; rate: string };
export const FloorCreated = define<null, Floor>('floor.created');
export const FloorChanged = define<Floor, Floor>('floor.changed');
export const FloorDeleted = define<Floor, null>('floor.deleted');

export const FileImported = define<null, ImportRun>('import.run');
