import { PRICE_STEP, type Money } from './money';

export const PRICING_MODELS = ['cpm', 'cpc', 'cpa'] as const;
export type PricingModel = (typeof PRICING_MODELS)[number];

export const PAID_KIND = { cpm: 'impression', cpc: 'click', cpa: 'conversion' } as const;

/** What one impression, click or conversion costs at a price in the rate's unit. */
export function unitCost(pricingModel: PricingModel, price: Money): Money {
  // A price has six decimals and money nine, so this leaves no remainder.
  return pricingModel === 'cpm' ? price / 1000n : price;
}

/** The highest price, in the rate's unit, at which `amount` pays for one unit. */
export function affordablePrice(pricingModel: PricingModel, amount: Money): Money {
  return pricingModel === 'cpm' ? amount * 1000n : amount - (amount % PRICE_STEP);
}
