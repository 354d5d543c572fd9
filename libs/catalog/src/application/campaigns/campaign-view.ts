import type { BillingPort, CampaignStanding, CampaignTerms } from '@adtill/billing';
import { indexBy, required } from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import { toPlain } from '../../domain/campaign-settings';

/** A campaign, with what billing knows of its spend. */
export interface CampaignView {
  readonly campaign: Campaign;
  readonly standing: CampaignStanding;
}

export function termsOf({
  id,
  advertiserId,
  pricingModel,
  status,
  settings,
  suspension,
}: Campaign): CampaignTerms {
  const suspended = suspension !== null;
  const { allItems, ...terms } = toPlain(settings);
  return { campaignId: id, advertiserId, pricingModel, status, suspended, ...terms };
}

export async function viewsOf(
  billing: Pick<BillingPort, 'getStandings'>,
  campaigns: readonly Campaign[],
): Promise<CampaignView[]> {
  const standings = indexBy(
    await billing.getStandings(campaigns.map(({ id }) => id)),
    ({ campaignId }) => campaignId,
  );
  return campaigns.map((campaign) => ({
    campaign,
    standing: required(standings.get(campaign.id), 'billing to know every campaign'),
  }));
}
