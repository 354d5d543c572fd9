import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { CampaignTerms } from '../../catalog-sync.port';
import { toCampaignTerms } from './plain-campaign';

export class ListTerms extends Query<CampaignTerms[]> {
  constructor(readonly input: { readonly after: Id | null; readonly limit: number }) {
    super();
  }
}

@QueryHandler(ListTerms)
export class ListTermsHandler implements IQueryHandler<ListTerms> {
  constructor(private readonly campaigns: CampaignStore) {}

  async execute({ input }: ListTerms): Promise<CampaignTerms[]> {
    return (await this.campaigns.list(input.after, input.limit)).map(toCampaignTerms);
  }
}
