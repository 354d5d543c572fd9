import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CampaignAllowance } from '../../serving.port';
import { CampaignReader } from './campaign-reader';
import { allowanceOf } from './plain-campaign';

export class GetAllowances extends Query<CampaignAllowance[]> {
  constructor(readonly input: { readonly campaignIds: readonly Id[]; readonly at: Date }) {
    super();
  }
}

@QueryHandler(GetAllowances)
export class GetAllowancesHandler implements IQueryHandler<GetAllowances> {
  constructor(private readonly campaigns: CampaignReader) {}

  async execute({ input: { campaignIds, at } }: GetAllowances): Promise<CampaignAllowance[]> {
    const found = await this.campaigns.withAccounts(campaignIds, at);
    return found
      .filter(([campaign]) => !campaign.deleted)
      .map(([campaign, account]) => allowanceOf(campaign, account, at));
  }
}
