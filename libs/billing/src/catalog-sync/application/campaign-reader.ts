import { indexBy, required, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { Campaign } from '../../campaigns/domain/campaign';
import { AccountStore } from '../../ledger/application/account.store';
import type { Account } from '../../ledger/domain/account';

@Injectable()
export class CampaignReader {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
  ) {}

  /** Each known campaign, with its spend on the day of `at`, and its account. Takes no lock. */
  async withAccounts(campaignIds: readonly Id[], at: Date): Promise<[Campaign, Account][]> {
    const owners = await this.campaigns.ownersOf(campaignIds);
    const found = await this.accounts.findAll([...new Set(owners.values())]);
    const accounts = indexBy(found, ({ id }) => id);
    const accountOf = (id: Id): Account => required(accounts.get(id), 'a campaign’s account');
    const campaigns = await this.campaigns.load(
      [...owners].map(([id, owner]) => ({ id, days: [accountOf(owner).today(at)], instants: [] })),
    );
    return campaigns.map((campaign) => [campaign, accountOf(campaign.advertiserId)]);
  }
}
