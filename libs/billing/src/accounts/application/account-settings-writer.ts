import { Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { AccountSettings } from '../../billing.events';
import { AccountStore } from '../../ledger/application/account.store';
import { FundsReview } from '../../ledger/application/funds-review';
import { accountChange, type AccountParties } from '../../invoicing/domain/account-settings';

/** Saves a locked account's changed settings, with their event and any alert that they raise. */
@Injectable()
export class AccountSettingsWriter {
  constructor(
    private readonly accounts: AccountStore,
    private readonly funds: FundsReview,
    private readonly outbox: Outbox,
  ) {}

  async save(parties: AccountParties, before: AccountSettings, now: Date): Promise<void> {
    const alerts = await this.funds.beforeSaving(parties.account, now);
    await this.accounts.save(parties.account);
    await this.accounts.saveBuyer(parties.buyer);
    await this.outbox.record([accountChange(parties, before), ...alerts]);
  }
}
