import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { ChargeStore } from './charge.store';

export class FindRecordedEvents extends Query<string[]> {
  constructor(readonly input: { readonly campaignId: Id; readonly eventIds: readonly string[] }) {
    super();
  }
}

@QueryHandler(FindRecordedEvents)
export class FindRecordedEventsHandler implements IQueryHandler<FindRecordedEvents> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly charges: ChargeStore,
  ) {}

  async execute({ input: { campaignId, eventIds } }: FindRecordedEvents): Promise<string[]> {
    const advertiserId = (await this.campaigns.ownersOf([campaignId])).get(campaignId);
    return advertiserId ? this.charges.findIds(advertiserId, eventIds) : [];
  }
}
