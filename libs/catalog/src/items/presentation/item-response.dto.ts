import { toValues } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { Campaign } from '../../domain/campaign';
import type { PromotedItem } from '../application/bid.store';
import { effectiveBid, type BidChanges } from '../domain/bid';
import type { Item } from '../domain/item';

export class ItemResponse {
  @Field('text') item!: string;
  @Field('text') name!: string;
  @Field('text') landing_url!: string;
  @Field('text', { nullable: true }) image_url!: string | null;
  @Field('boolean') active!: boolean;
  @Field('instant') created_at!: string;
  @Field('instant') updated_at!: string;
}

export function showItem({ advertiserId, ...item }: Item): ItemResponse {
  return toValues(item);
}

export class PutItemsResponse {
  @Field('integer') created!: number;
  @Field('integer') updated!: number;
  @Field('integer') unchanged!: number;
}

export class CampaignItemResponse extends ItemResponse {
  @Field('amount', { nullable: true, description: 'Null for the campaign’s rate.' })
  bid!: string | null;
  @Field('amount', { description: 'What counts: the bid, but no more than the present rate.' })
  effective_bid!: string;
}

export function showCampaignItem(
  campaign: Campaign,
  { item, bid }: PromotedItem,
): CampaignItemResponse {
  const amounts = { bid, effectiveBid: effectiveBid(campaign, bid) };
  return Object.assign(showItem(item), toValues(amounts, campaign.currency));
}

export class BidChangesResponse {
  @Field('integer') added!: number;
  @Field('integer') changed!: number;
  @Field('integer') removed!: number;
  @Field('integer', { description: 'How many items are on the list now.' }) total!: number;
}

export function showBidChanges({ added, changed, removed, total }: BidChanges): BidChangesResponse {
  return { added: added.size, changed: changed.size, removed: removed.length, total };
}
