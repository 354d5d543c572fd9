import type { Caller, Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../application/campaigns/campaign.store';
import type { Campaign } from '../../domain/campaign';
import { BidStore, type PromotedItem } from './bid.store';
import type { ItemFilter } from './item.store';

interface ListCampaignItemsInput {
  readonly id: Id;
  readonly filter: ItemFilter;
  readonly page: PageRequest<string>;
  readonly caller: Caller;
}

export class ListCampaignItems extends Query<{ campaign: Campaign; page: Page<PromotedItem> }> {
  constructor(readonly input: ListCampaignItemsInput) {
    super();
  }
}

@QueryHandler(ListCampaignItems)
export class ListCampaignItemsHandler implements IQueryHandler<ListCampaignItems> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly bids: BidStore,
  ) {}

  async execute({
    input: { id, filter, page, caller },
  }: ListCampaignItems): Promise<{ campaign: Campaign; page: Page<PromotedItem> }> {
    const campaign = await this.campaigns.getFor(caller, id);
    return { campaign, page: await this.bids.listPromoted(campaign, filter, page) };
  }
}
