import type { Schemas } from '../../api/client';
import { formatExactMoney } from '../../format/numbers';

export type Campaign = Schemas['CampaignResponse'];
export type PricingModel = Campaign['pricing_model'];

export const PRICED_PER: Record<PricingModel, string> = {
  cpc: 'click',
  cpm: '1,000 impressions',
  cpa: 'conversion',
};

/** The least that can be billed. A campaign stops when what is left does not cover one. */
export const BILLED_UNIT: Record<PricingModel, string> = { ...PRICED_PER, cpm: 'impression' };

export function formatRate({
  rate,
  currency,
  pricing_model: model,
}: Pick<Campaign, 'rate' | 'currency' | 'pricing_model'>): string {
  return `${formatExactMoney(rate, currency)} per ${PRICED_PER[model]}`;
}
