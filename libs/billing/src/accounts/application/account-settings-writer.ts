import { Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { AccountSettings } from '../../billing.events';
import { SellerStore } from '../../invoicing/application/seller.store';
import { UsageStore } from '../../invoicing/application/usage.store';
import { AccountStore } from '../../ledger/application/account.store';
import { FundsReview } from '../../ledger/application/funds-review';
import {
  accountChange,
  accountSettings,
  type AccountParties,
} from '../../invoicing/domain/account-settings';
import type { Account } from '../../ledger/domain/account';
import type { AccountChanges } from '../../ledger/domain/account-changes';
import { changeBuyer, type Buyer, type BuyerChanges } from '../../ledger/domain/buyer';
import { assertReverseChargeable, changeTax, isDated, type TaxChanges } from '../domain/change-tax';

export type SettingsChanges = AccountChanges & TaxChanges & BuyerChanges;

/** Changes a locked account's settings, and saves them with their event and any alert that they raise. */
@Injectable()
export class AccountSettingsWriter {
  constructor(
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly usage: UsageStore,
    private readonly funds: FundsReview,
    private readonly outbox: Outbox,
  ) {}

  /** In memory only. */
  async change(
    account: Account,
    present: Buyer,
    changes: SettingsChanges,
    now: Date,
  ): Promise<{ before: AccountSettings; parties: AccountParties }> {
    const seller = await this.sellers.find();
    const before = accountSettings({ account, buyer: present, seller });
    const open = { after: account.state.closedThrough, through: null };
    const openMonths = isDated(changes) ? await this.usage.billableMonths(account.id, open) : [];

    account.change(changes);
    changeTax(account, changes, openMonths, now);
    const buyer = changeBuyer(present, changes);
    // An id that is stored already holds up invoices, but no unrelated change.
    if (changes.taxCategory !== undefined || changes.taxId !== undefined)
      assertReverseChargeable(account.state, buyer, seller);
    return { before, parties: { account, buyer, seller } };
  }

  async save(parties: AccountParties, before: AccountSettings, now: Date): Promise<void> {
    const alerts = await this.funds.beforeSaving(parties.account, now);
    await this.accounts.save(parties.account);
    await this.accounts.saveBuyer(parties.buyer);
    await this.outbox.record([accountChange(parties, before), ...alerts]);
  }
}
