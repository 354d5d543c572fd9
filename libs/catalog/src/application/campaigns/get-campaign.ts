import { BillingPort } from '@adtill/billing';
import { required, type Caller, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { viewsOf, type CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';

export class GetCampaign extends Query<CampaignView> {
  constructor(readonly input: { readonly id: Id; readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(GetCampaign)
export class GetCampaignHandler implements IQueryHandler<GetCampaign> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly billing: BillingPort,
  ) {}

  async execute({ input }: GetCampaign): Promise<CampaignView> {
    const [view] = await viewsOf(this.billing, [
      await this.campaigns.getFor(input.caller, input.id),
    ]);
    return required(view, 'the campaign’s view');
  }
}
