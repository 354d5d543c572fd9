import { formatMoney, PRICING_MODELS, type DecimalInput, type PricingModel } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { Floor } from '../domain/floor';

const RATE = { description: 'The lowest rate. For cpm it buys a thousand impressions.' };

export class SetFloorRequest {
  @Field('decimal', RATE) rate!: DecimalInput;
}

export class FloorResponse {
  @Field('text') currency!: string;
  @Field(PRICING_MODELS) pricing_model!: PricingModel;
  @Field('amount', RATE) rate!: string;
}

export class RateCardResponse {
  @Field(FloorResponse, { list: true }) floors!: FloorResponse[];
}

export function showFloor({ currency, pricingModel, rate }: Floor): FloorResponse {
  return { currency, pricing_model: pricingModel, rate: formatMoney(rate, currency) };
}
