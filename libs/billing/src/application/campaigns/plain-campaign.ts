import { formatMoney, fromDecimal, optional, toDecimal } from '@adtill/kernel';
import type { CampaignStanding, CampaignTerms } from '../../billing.port';
import type { Account } from '../../domain/accounts/account';
import type { Campaign } from '../../domain/campaigns/campaign';
import type { Terms } from '../../domain/campaigns/terms';

export function toTerms({
  campaignId,
  advertiserId,
  pricingModel,
  ...terms
}: CampaignTerms): Terms {
  return {
    ...terms,
    rate: fromDecimal(terms.rate),
    budgetTotal: optional(terms.budgetTotal, fromDecimal),
    budgetDaily: optional(terms.budgetDaily, fromDecimal),
  };
}

export function toCampaignTerms({
  id,
  advertiserId,
  pricingModel,
  terms,
}: Campaign): CampaignTerms {
  return {
    campaignId: id,
    advertiserId,
    pricingModel,
    ...terms,
    rate: toDecimal(terms.rate),
    budgetTotal: optional(terms.budgetTotal, toDecimal),
    budgetDaily: optional(terms.budgetDaily, toDecimal),
  };
}

export function standingOf(campaign: Campaign, account: Account, now: Date): CampaignStanding {
  const today = account.today(now);
  const { suspension } = account.state;
  return {
    campaignId: campaign.id,
    revision: campaign.history.present.number,
    spendTotal: formatMoney(campaign.spendTotal, account.currency),
    spendToday: formatMoney(campaign.spendOn(today), account.currency),
    absorbedTotal: formatMoney(campaign.absorbedTotal, account.currency),
    advertiserSuspension: suspension && { ...suspension, since: suspension.since.toISOString() },
    stoppedBy: campaign.stoppedBy(account, now),
  };
}
