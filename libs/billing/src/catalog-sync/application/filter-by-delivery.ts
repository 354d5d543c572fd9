import { Clock, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { DeliveryFilter } from '../../catalog-sync.port';
import { CampaignReader } from './campaign-reader';
import { DeliveryCandidates } from './delivery-candidates';

const JUDGED_AT_ONCE = 250;

export class FilterByDelivery extends Query<Id[]> {
  constructor(readonly input: DeliveryFilter) {
    super();
  }
}

@QueryHandler(FilterByDelivery)
export class FilterByDeliveryHandler implements IQueryHandler<FilterByDelivery> {
  constructor(
    private readonly candidates: DeliveryCandidates,
    private readonly campaigns: CampaignReader,
    private readonly clock: Clock,
  ) {}

  async execute({ input: { campaignIds, state, limit } }: FilterByDelivery): Promise<Id[]> {
    const now = this.clock.now();
    const scope = { advertiserId: null, campaignIds };
    const candidates = new Set(await this.candidates.find([state], scope, now));
    const unjudged = campaignIds.filter((id) => candidates.has(id));
    const matches = new Set<Id>();
    while (unjudged.length > 0 && matches.size < limit) {
      const found = await this.campaigns.withAccounts(unjudged.splice(0, JUDGED_AT_ONCE), now);
      for (const [campaign, account] of found)
        if (campaign.isIn(state, account, now)) matches.add(campaign.id);
    }
    return campaignIds.filter((id) => matches.has(id)).slice(0, limit);
  }
}
