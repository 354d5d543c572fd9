import { Outbox, type NewEvent } from '@adtill/kernel';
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

  /** Updates the account's funds level, and returns the alerts. The caller must save both. */
  async beforeSaving(account: Account, now: Date): Promise<NewEvent[]> {
    const areShort =
      account.mayBeShort(now) &&
      (await this.campaigns.areShortOfFunds(
        account.id,
        account.today(now),
        account.available(now),
      ));
    return account.reviewFunds(now, areShort);
  }

  /**
   * A new rate or a pause can change whether the funds still buy anything. Saves the new level, if
   * so.
   */
  async afterCampaignsChanged(account: Account, now: Date): Promise<void> {
    const { level } = account.state.alertState;
    const alerts = await this.beforeSaving(account, now);
    if (account.state.alertState.level === level) return;
    await this.accounts.save(account);
    await this.outbox.record(alerts);
  }
}
