import type { Caller } from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import { assertMeetsFloor } from '../../domain/floor';
import { assertDealNotExtended } from '../../domain/special-deal';
import type { FloorStore } from './floor.store';

/** The rate card binds advertisers. The operator's own people may agree any rate. */
export async function checkRate(
  floors: Pick<FloorStore, 'find'>,
  caller: Caller,
  campaign: Campaign,
  before: Campaign | null,
): Promise<void> {
  if (caller.advertiserId === null) return;
  const floor = await floors.find(campaign);
  if (campaign.settings.rate !== before?.settings.rate) assertMeetsFloor(campaign, floor);
  if (before) assertDealNotExtended(before.settings, campaign.settings, floor);
}
