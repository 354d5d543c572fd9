import { isStorableText, Retryer, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CampaignStore } from './campaign.store';

/** The campaign that has each external id now. Leaves out those that none has. */
export class ResolveExternalIds extends Query<Map<string, Id>> {
  constructor(readonly input: readonly string[]) {
    super();
  }
}

@QueryHandler(ResolveExternalIds)
export class ResolveExternalIdsHandler implements IQueryHandler<ResolveExternalIds> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly retryer: Retryer,
  ) {}

  execute({ input }: ResolveExternalIds): Promise<Map<string, Id>> {
    return this.retryer.run(() => this.campaigns.holdersOf(input.filter(isStorableText)));
  }
}
