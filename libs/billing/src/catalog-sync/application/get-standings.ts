import { Clock, indexBy, required, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CampaignStanding } from '../../billing.port';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { AccountStore } from '../../ledger/application/account.store';
import type { Account } from '../../ledger/domain/account';
import { standingOf } from './plain-campaign';

export class GetStandings extends Query<CampaignStanding[]> {
  constructor(readonly input: { readonly campaignIds: readonly Id[] }) {
    super();
  }
}

@QueryHandler(GetStandings)
export class GetStandingsHandler implements IQueryHandler<GetStandings> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetStandings): Promise<CampaignStanding[]> {
    const owners = await this.campaigns.ownersOf(input.campaignIds);
    const accounts = indexBy(await this.accounts.findAll([...owners.values()]), ({ id }) => id);
    const accountOf = (id: Id): Account => required(accounts.get(id), 'a campaign’s account');
    const now = this.clock.now();
    const campaigns = await this.campaigns.load(
      [...owners].map(([id, owner]) => ({ id, days: [accountOf(owner).today(now)], instants: [] })),
    );
    return campaigns.map((campaign) => standingOf(campaign, accountOf(campaign.advertiserId), now));
  }
}
