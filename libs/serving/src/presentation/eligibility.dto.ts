import { DELIVERY_REASONS, formatMoney, type DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { Eligibility } from '../application/check-eligibility';
import { LINK_STYLES, type LinkStyle } from '../application/link-signer';

const REASONS = [...DELIVERY_REASONS, 'paced', 'unknown_campaign', 'invalid'] as const;
const OPTIONAL = { optional: true, nullable: true };

/** For the OpenAPI document; `parseCandidates` reads them. */
export class SentCandidate {
  @Field('id', { description: 'The campaign. It may be named several times.' }) id!: string;
  @Field('decimal', {
    ...OPTIONAL,
    description:
      'What its links bill, in the unit of the rate; for `openrtb`, the bid. Default: the rate.',
  })
  price?: DecimalInput;
  @Field('text', { ...OPTIONAL, description: 'What is advertised.' }) item?: string;
  @Field('text', { ...OPTIONAL, description: 'Where a click leads. Default: the campaign’s.' })
  landing_url?: string;
}

export class EligibilityRequest {
  @Field(SentCandidate, { list: { min: 1, max: 500 } }) campaigns!: unknown[];
  @Field('text', { ...OPTIONAL, description: 'Where the ads are shown.' })
  placement?: string | null;
  @Field('text', {
    ...OPTIONAL,
    description: 'Kept only as a keyed hash. This visitor’s clicks on one item bill once an hour.',
  })
  visitor?: string | null;
  @Field(LINK_STYLES, { ...OPTIONAL, description: 'Gives each eligible result tracking links.' })
  links?: LinkStyle | null;
  @Field('boolean', {
    ...OPTIONAL,
    description:
      'Credits the visitor’s purchases of an `item` to the click. Without `visitor` there are none.',
  })
  attribute?: boolean | null;
}

export class LinksResponse {
  @Field('text', { optional: true, description: 'For `browser`: the address of a 1×1 image.' })
  impression?: string;
  @Field('text', { optional: true, description: 'For `openrtb`: the bid’s `burl`.' })
  billing_notice?: string;
  @Field('text', { nullable: true, description: 'Null if there is no `landing_url` to lead to.' })
  click!: string | null;
}

class EligibilityResult {
  @Field('id') id!: string;
  @Field('boolean') eligible!: boolean;
  @Field(REASONS, { nullable: true }) reason!: (typeof REASONS)[number] | null;
  @Field('text', { optional: true, description: 'For `invalid`: what is wrong with the address.' })
  detail?: string;
  @Field('amount', { nullable: true, description: 'Null for an unknown campaign.' })
  rate!: string | null;
  @Field('amount', {
    nullable: true,
    description: 'The least of what the total budget, today’s budget and the funds still allow.',
  })
  remaining!: string | null;
  @Field(LinksResponse, { optional: true }) links?: LinksResponse;
}

export class EligibilityResponse {
  @Field(EligibilityResult, { list: true }) results!: EligibilityResult[];
}

export function showEligibility({
  campaignId,
  campaign,
  reason,
  problem,
}: Eligibility): EligibilityResult {
  const result: EligibilityResult = {
    id: campaignId,
    eligible: reason === null,
    reason,
    rate: campaign && formatMoney(campaign.rate, campaign.currency),
    remaining: campaign && formatMoney(campaign.remaining, campaign.currency),
  };
  if (problem !== null) result.detail = problem;
  return result;
}
