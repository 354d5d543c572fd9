import { indexBy, Retryer, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { AccountStore } from '../../ledger/application/account.store';

/** The currency of each campaign, which never changes. Leaves out unknown campaigns. */
export class GetCampaignCurrencies extends Query<Map<Id, string>> {
  constructor(readonly input: readonly Id[]) {
    super();
  }
}

@QueryHandler(GetCampaignCurrencies)
export class GetCampaignCurrenciesHandler implements IQueryHandler<GetCampaignCurrencies> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly accounts: AccountStore,
    private readonly retryer: Retryer,
  ) {}

  execute({ input }: GetCampaignCurrencies): Promise<Map<Id, string>> {
    return this.retryer.run(async () => {
      const owners = await this.campaigns.ownersOf(input);
      const found = await this.accounts.findAll([...new Set(owners.values())]);
      const accounts = indexBy(found, ({ id }) => id);
      const currencies = new Map<Id, string>();
      for (const [campaignId, advertiserId] of owners) {
        const account = accounts.get(advertiserId);
        if (account) currencies.set(campaignId, account.currency);
      }
      return currencies;
    });
  }
}
