import { Clock, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CampaignStanding } from '../../catalog-sync.port';
import { CampaignReader } from './campaign-reader';
import { standingOf } from './plain-campaign';

export class GetStandings extends Query<CampaignStanding[]> {
  constructor(readonly input: { readonly campaignIds: readonly Id[] }) {
    super();
  }
}

@QueryHandler(GetStandings)
export class GetStandingsHandler implements IQueryHandler<GetStandings> {
  constructor(
    private readonly campaigns: CampaignReader,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetStandings): Promise<CampaignStanding[]> {
    const now = this.clock.now();
    const found = await this.campaigns.withAccounts(input.campaignIds, now);
    return found.map(([campaign, account]) => standingOf(campaign, account, now));
  }
}
