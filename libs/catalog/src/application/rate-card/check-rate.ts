import type { Caller } from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import { assertMeetsFloor } from '../../domain/floor';
import type { FloorStore } from './floor.store';

/** The rate card binds advertisers. The operator's own people may agree any rate. */
export async function checkRate(
  floors: Pick<FloorStore, 'find'>,
  caller: Caller,
  campaign: Campaign,
): Promise<void> {
  if (caller.advertiserId !== null) assertMeetsFloor(campaign, await floors.find(campaign));
}
