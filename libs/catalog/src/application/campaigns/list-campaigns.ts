import { BillingPort } from '@adtill/billing';
import {
  maySee,
  pageOf,
  type Caller,
  type DeliveryState,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../../domain/campaign';
import { assertMayUseExternalIds } from '../../domain/external-id';
import { viewsOf, type CampaignView } from './campaign-view';
import { ALL_CAMPAIGNS, CampaignStore, type CampaignFilter } from './campaign.store';

/** How many ids billing is asked about: few at first, which is enough for a common state. */
const FIRST_ASKED = 500;
const MOST_ASKED = 8_000;

interface ListCampaignsInput {
  readonly filter: CampaignFilter;
  readonly delivery: DeliveryState | null;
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
    const { filter, delivery, page, caller } = input;
    if (filter.externalId !== null) assertMayUseExternalIds(caller);
    if (filter.advertiserId && !maySee(caller, filter.advertiserId))
      return { items: [], next: null };
    const visible = { ...filter, advertiserId: caller.advertiserId ?? filter.advertiserId };
    const { items, next } = delivery
      ? await this.listIn(delivery, visible, page)
      : await this.campaigns.list(visible, page);
    return { items: await viewsOf(this.billing, items), next };
  }

  /** Only billing knows a campaign's state, so it sifts the filter's ids until the page is full. */
  private async listIn(
    state: DeliveryState,
    filter: CampaignFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Campaign>> {
    const matches: Id[] = [];
    const candidates = { ...filter, withoutArchived: state !== 'archived' };
    let asked = { ...page, limit: FIRST_ASKED };
    while (matches.length <= page.limit) {
      const { items: campaignIds, next } = await this.campaigns.listIds(candidates, asked);
      const limit = page.limit + 1 - matches.length;
      matches.push(...(await this.billing.filterByDelivery({ campaignIds, state, limit })));
      if (next === null) break;
      const after = campaignIds.at(-1) ?? null;
      asked = { ...page, after, limit: Math.min(4 * asked.limit, MOST_ASKED) };
    }
    const { items: ids, next } = pageOf(matches, page.limit, (id) => id);
    const { items } = await this.campaigns.list({ ...ALL_CAMPAIGNS, ids }, page);
    return { items, next };
  }
}
