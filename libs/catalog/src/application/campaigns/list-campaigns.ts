import { BillingPort } from '@adtill/billing';
import { maySee, type Caller, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { assertMayUseExternalIds } from '../../domain/external-id';
import { viewsOf, type CampaignView } from './campaign-view';
import { CampaignStore, type CampaignFilter } from './campaign.store';

export interface ListCampaignsInput {
  readonly filter: CampaignFilter;
  readonly page: PageRequest<Id>;
  readonly caller: Caller;
}

export class ListCampaigns extends Query<Page<CampaignView>> {
  constructor(readonly input: ListCampaignsInput) {
    super();
  }
}

@QueryHandler(ListCampaigns)
export class ListCampaignsHandler implements IQueryHandler<ListCampaigns> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly billing: BillingPort,
  ) {}

  async execute({ input }: ListCampaigns): Promise<Page<CampaignView>> {
    const { filter, page, caller } = input;
    if (filter.externalId !== null) assertMayUseExternalIds(caller);
    if (filter.advertiserId && !maySee(caller, filter.advertiserId))
      return { items: [], next: null };
    const advertiserId = caller.advertiserId ?? filter.advertiserId;
    const { items, next } = await this.campaigns.list({ ...filter, advertiserId }, page);
    return { items: await viewsOf(this.billing, items), next };
  }
}
