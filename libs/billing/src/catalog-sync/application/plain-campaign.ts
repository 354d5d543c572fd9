import { formatMoney, fromDecimal, optional, toDecimal } from '@adtill/kernel';
import type { Campaign } from '../../campaigns/domain/campaign';
import type { Terms } from '../../campaigns/domain/terms';
import type { CampaignStanding, CampaignTerms } from '../../catalog-sync.port';
import type { Account } from '../../ledger/domain/account';
import type { CampaignAllowance } from '../../serving.port';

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
    budgetLevels: campaign.budgetLevelsOn(today),
    advertiserSuspension: suspension && { ...suspension, since: suspension.since.toISOString() },
    stoppedBy: campaign.stoppedBy(account, now),
  };
}

export function allowanceOf(campaign: Campaign, account: Account, at: Date): CampaignAllowance {
  const today = account.today(at);
  const { present } = campaign.history;
  const budget = campaign.budgetLeftOn(today, present.terms);
  // The caller keeps this answer, so a suspension counts even if it began just after `at`.
  const judgedAt = present.advertiserSuspendedAt ?? at;
  return {
    revision: present.number,
    terms: toCampaignTerms(campaign),
    currency: account.currency,
    timeZone: account.state.timeZone,
    offSchedule: campaign.offScheduleBy(present, judgedAt, today),
    budget: budget && { amount: toDecimal(budget.amount), reason: budget.reason },
    funds: toDecimal(account.available(at)),
    spendTotal: toDecimal(campaign.spendTotal),
    spendToday: toDecimal(campaign.spendOn(today)),
  };
}
