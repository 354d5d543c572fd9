import { Clock, FIRST_FEW, type Counted, type DeliveryState, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CampaignReader } from './campaign-reader';
import { DeliveryCandidates } from './delivery-candidates';

const JUDGED_AT_ONCE = 2_000;

export class CountByDelivery extends Query<Counted<Id>[]> {
  constructor(
    readonly input: { readonly states: readonly DeliveryState[]; readonly advertiserId: Id | null },
  ) {
    super();
  }
}

@QueryHandler(CountByDelivery)
export class CountByDeliveryHandler implements IQueryHandler<CountByDelivery> {
  constructor(
    private readonly candidates: DeliveryCandidates,
    private readonly campaigns: CampaignReader,
    private readonly clock: Clock,
  ) {}

  async execute({ input: { states, advertiserId } }: CountByDelivery): Promise<Counted<Id>[]> {
    const now = this.clock.now();
    const unjudged = await this.candidates.find(states, { advertiserId, campaignIds: null }, now);
    const matches = states.map((state) => ({ state, ids: new Array<Id>() }));
    while (unjudged.length > 0) {
      const found = await this.campaigns.withAccounts(unjudged.splice(0, JUDGED_AT_ONCE), now);
      for (const [campaign, account] of found)
        for (const { state, ids } of matches)
          if (campaign.isIn(state, account, now)) ids.push(campaign.id);
    }
    return matches.map(({ ids }) => ({
      count: ids.length,
      items: ids.sort().reverse().slice(0, FIRST_FEW.limit),
    }));
  }
}
