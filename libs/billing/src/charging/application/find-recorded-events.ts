import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { ArchivedIdStore } from './archived-id.store';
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
    private readonly archivedIds: ArchivedIdStore,
  ) {}

  async execute({ input: { campaignId, eventIds } }: FindRecordedEvents): Promise<string[]> {
    const advertiserId = (await this.campaigns.ownersOf([campaignId])).get(campaignId);
    if (!advertiserId) return [];
    const stored = await this.charges.findIds(advertiserId, eventIds);
    // After the stored ones, so that an event which is archived in between is still found.
    const archived = await this.archivedIds.findAll(
      eventIds.filter((id) => !stored.includes(id)).map((id) => ({ advertiserId, id })),
    );
    return [...stored, ...archived.map(({ id }) => id)];
  }
}
