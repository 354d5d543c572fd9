import { Outbox, type Change } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { Account } from '../domain/account';
import { AccountStore } from './account.store';

/** Reviews a locked account's funds against what its campaigns cost. */
@Injectable()
export class FundsReview {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly outbox: Outbox,
  ) {}

  /** For a change to the account itself, which the caller saves along with what this gives. */
  async beforeSaving(account: Account, now: Date): Promise<Change[]> {
    const areShort =
      account.mayBeShort(now) &&
      (await this.campaigns.areShortOfFunds(
        account.id,
        account.today(now),
        account.available(now),
      ));
    return account.reviewFunds(now, areShort);
  }

  /** For a stored change to its campaigns, which may leave the funds with nothing to buy. */
  async afterCampaignsChanged(account: Account, now: Date): Promise<void> {
    const { level } = account.state.alertState;
    const alerts = await this.beforeSaving(account, now);
    if (account.state.alertState.level === level) return;
    await this.accounts.save(account);
    await this.outbox.record(alerts);
  }
}
