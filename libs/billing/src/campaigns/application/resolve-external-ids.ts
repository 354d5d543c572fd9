import { isStorableText, Retryer } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ExternalIdHistory } from '../domain/external-id-history';
import { CampaignStore } from './campaign.store';

/** The campaign that has each external id now, and those that had it. Leaves out ids that none has. */
export class ResolveExternalIds extends Query<Map<string, ExternalIdHistory>> {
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

  execute({ input }: ResolveExternalIds): Promise<Map<string, ExternalIdHistory>> {
    return this.retryer.run(() => this.campaigns.historiesOf(input.filter(isStorableText)));
  }
}
