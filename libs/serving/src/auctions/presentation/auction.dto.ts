import { PRICING_MODELS, type DecimalInput, type PricingModel } from '@adtill/kernel';
import { Field } from '@adtill/platform';

export const MAX_SLOTS = 40;
export const MAX_CANDIDATES = 2_000;

const OPTIONAL = { optional: true, nullable: true };

export class SentAuctionCandidate {
  @Field('text') item!: string;
  @Field('number', {
    ...OPTIONAL,
    description: 'Above 0, up to 1, the default. Rank is bid × quality.',
  })
  quality?: number;
  @Field('id', { ...OPTIONAL, description: 'Only this advertiser may bid on the item.' })
  advertiser_id?: string;
}

/** For the OpenAPI document; `parseAuction` reads it. */
export class AuctionRequest {
  @Field('text', { description: 'Only campaigns in this currency take part.' }) currency!: string;
  @Field(PRICING_MODELS, {
    ...OPTIONAL,
    description: 'Only campaigns with this one take part. Default: `cpc`.',
  })
  pricing_model?: PricingModel;
  @Field('integer', { description: `The most winners to give, from 1 to ${MAX_SLOTS}.` })
  slots!: number;
  @Field(SentAuctionCandidate, { list: { min: 0, max: MAX_CANDIDATES } }) candidates!: unknown[];
  @Field('decimal', {
    ...OPTIONAL,
    description: 'The lowest price, if it is above the rate card’s.',
  })
  floor?: DecimalInput;
  @Field('text', { ...OPTIONAL, description: 'Where the ads are shown.' }) placement?: string;
  @Field('text', {
    ...OPTIONAL,
    description: 'Kept only as a keyed hash. Purchases by this visitor are credited to the clicks.',
  })
  visitor?: string;
}

class WinnerLinks {
  @Field('text', { description: 'The address of a 1×1 image.' }) impression!: string;
  @Field('text', { description: 'Leads to the item’s `landing_url`.' }) click!: string;
}

export class WinnerResponse {
  @Field('integer', { description: 'From 1.' }) rank!: number;
  @Field('text') item!: string;
  @Field('id') campaign_id!: string;
  @Field('id') advertiser_id!: string;
  @Field('amount', { description: 'What its links bill, in the unit of the rate.' }) price!: string;
  @Field(WinnerLinks) links!: WinnerLinks;
}

export class InvalidCandidate {
  @Field('integer', { description: 'Its place in `candidates`, from 0.' }) index!: number;
  @Field('text') detail!: string;
}

export class AuctionResponse {
  @Field(WinnerResponse, { list: true }) winners!: WinnerResponse[];
  @Field(InvalidCandidate, {
    list: true,
    optional: true,
    description: 'Those that were left out, if any.',
  })
  invalid_candidates?: InvalidCandidate[];
  @Field(['not_ready'], {
    optional: true,
    description:
      'No auction was held: the server is starting, or has had no news from billing for a minute.',
  })
  reason?: 'not_ready';
}
