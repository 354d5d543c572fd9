import { InvalidError } from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import { MAX_CAMPAIGNS_FOR_ITEM } from '../../domain/item-limits';
import { CampaignStore } from './campaign.store';

/** Holds a campaign that begins to promote all items to the limit. Call it before saving. */
export async function checkAllItems(
  campaigns: Pick<CampaignStore, 'countWithAllItems'>,
  campaign: Campaign,
  before: Campaign | null,
): Promise<void> {
  if (!campaign.settings.allItems || before?.settings.allItems) return;
  if ((await campaigns.countWithAllItems(campaign.advertiserId)) >= MAX_CAMPAIGNS_FOR_ITEM) {
    throw InvalidError.field(
      'all_items',
      `is already set for ${MAX_CAMPAIGNS_FOR_ITEM} campaigns; archive one of them`,
    );
  }
}
