import type { Money } from './money';

export const PRICING_MODELS = ['cpm', 'cpc', 'cpa'] as const;
export type PricingModel = (typeof PRICING_MODELS)[number];

/** What one impression, click or conversion costs at a price in the rate's unit. */
export function unitCost(pricingModel: PricingModel, price: Money): Money {
  // A price has six decimals and money nine, so this leaves no remainder.
  return pricingModel === 'cpm' ? price / 1000n : price;
}
