import type { Caller } from '@adtill/kernel';
import { Allow, CurrentCaller, Operation, READERS, toCountedResponse } from '@adtill/platform';
import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { CountSuspendedAdvertisers } from '../application/advertisers/count-suspended-advertisers';
import { CountTroubledCampaigns } from '../application/campaigns/count-troubled-campaigns';
import { showAdvertiser } from './advertisers.dto';
import { AdvertiserAttentionResponse, CampaignAttentionResponse } from './attention.dto';
import { showCampaign } from './campaign-response.dto';

@Controller('api/v1')
export class CatalogAttentionController {
  constructor(private readonly queries: QueryBus) {}

  @Get('advertisers/attention')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Count the suspended advertisers', { gives: AdvertiserAttentionResponse })
  async advertisers(@CurrentCaller() caller: Caller): Promise<AdvertiserAttentionResponse> {
    const suspended = await this.queries.execute(new CountSuspendedAdvertisers({ caller }));
    return { suspended: toCountedResponse(suspended, showAdvertiser) };
  }

  @Get('campaigns/attention')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Count the campaigns that are suspended, or short of funds or budget', {
    gives: CampaignAttentionResponse,
  })
  async campaigns(@CurrentCaller() caller: Caller): Promise<CampaignAttentionResponse> {
    const found = await this.queries.execute(new CountTroubledCampaigns({ caller }));
    return {
      suspended: toCountedResponse(found.suspended, showCampaign),
      out_of_funds: toCountedResponse(found.out_of_funds, showCampaign),
      budget_total_exceeded: toCountedResponse(found.budget_total_exceeded, showCampaign),
      budget_low: toCountedResponse(found.budget_low, showCampaign),
    };
  }
}
