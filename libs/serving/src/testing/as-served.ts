import type { Campaign } from '../../../billing/src/campaigns/domain/campaign';
import { allowanceOf } from '../../../billing/src/catalog-sync/application/plain-campaign';
import type { Account } from '../../../billing/src/ledger/domain/account';
import { toCampaign } from '../application/to-campaign';

/** Billing's campaign as it reaches serving through the port. */
export const asServed = (campaign: Campaign, account: Account, at: Date) =>
  toCampaign(allowanceOf(campaign, account, at), at);
