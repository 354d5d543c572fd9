import type { BillingPort, CampaignStanding, CampaignTerms, WriteOptions } from '@adtill/billing';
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
  return { campaignId: id, advertiserId, pricingModel, status, suspended, ...toPlain(settings) };
}

/** The last step of every change to a campaign: billing gets its terms, whole. */
export async function publish(
  billing: Pick<BillingPort, 'putTerms'>,
  campaign: Campaign,
  options?: WriteOptions,
): Promise<CampaignView> {
  const [standing] = await billing.putTerms([termsOf(campaign)], options);
  return { campaign, standing: required(standing, 'billing’s answer') };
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
