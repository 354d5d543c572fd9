import { CountOf, Field, type CountedResponse } from '@adtill/platform';
import { AdvertiserResponse } from './advertisers.dto';
import { CampaignResponse } from './campaign-response.dto';

const CampaignCount = CountOf(CampaignResponse);

/** Each field is named as the `delivery` that lists all of them. */
export class CampaignAttentionResponse {
  @Field(CampaignCount) suspended!: CountedResponse<CampaignResponse>;
  @Field(CampaignCount) out_of_funds!: CountedResponse<CampaignResponse>;
  @Field(CampaignCount) budget_total_exceeded!: CountedResponse<CampaignResponse>;
  @Field(CampaignCount) budget_low!: CountedResponse<CampaignResponse>;
}

export class AdvertiserAttentionResponse {
  @Field(CountOf(AdvertiserResponse)) suspended!: CountedResponse<AdvertiserResponse>;
}
