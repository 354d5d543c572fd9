import { BillingPort } from '@adtill/billing';
import { indexBy, required, type Caller, type Counted } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { viewsOf, type CampaignView } from './campaign-view';
import { ALL_CAMPAIGNS, CampaignStore } from './campaign.store';

const TROUBLES = ['suspended', 'out_of_funds', 'budget_total_exceeded', 'budget_low'] as const;
type Trouble = (typeof TROUBLES)[number];
type TroubledCampaigns = Record<Trouble, Counted<CampaignView>>;

/** The campaigns that have stopped, or soon will, until somebody acts. */
export class CountTroubledCampaigns extends Query<TroubledCampaigns> {
  constructor(readonly input: { readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(CountTroubledCampaigns)
export class CountTroubledCampaignsHandler implements IQueryHandler<CountTroubledCampaigns> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly billing: BillingPort,
  ) {}

  async execute({ input }: CountTroubledCampaigns): Promise<TroubledCampaigns> {
    const counts = await this.billing.countByDelivery(TROUBLES, input.caller.advertiserId);
    const ids = counts.flatMap(({ items }) => items);
    const page = { limit: ids.length, after: null, order: 'asc' } as const;
    const found = await this.campaigns.list({ ...ALL_CAMPAIGNS, ids }, page);
    const views = indexBy(await viewsOf(this.billing, found.items), ({ campaign }) => campaign.id);
    const counted = (trouble: Trouble): Counted<CampaignView> => {
      const { count, items } = required(counts[TROUBLES.indexOf(trouble)], 'a count');
      return { count, items: items.flatMap((id) => views.get(id) ?? []) };
    };
    return {
      suspended: counted('suspended'),
      out_of_funds: counted('out_of_funds'),
      budget_total_exceeded: counted('budget_total_exceeded'),
      budget_low: counted('budget_low'),
    };
  }
}
