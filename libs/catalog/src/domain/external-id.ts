import { ForbiddenError, type Caller } from '@adtill/kernel';

/**
 * External ids decide whom the operator's logs bill, and they are unique among all advertisers, so
 * a conflict would give a rival's away. An advertiser may only read its own.
 */
export function assertMayUseExternalIds(caller: Caller): void {
  if (caller.advertiserId !== null)
    throw new ForbiddenError('Only the operator can set, clear or search by external_id');
}
