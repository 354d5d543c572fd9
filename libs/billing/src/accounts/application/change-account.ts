import { assertVersion, type Caller, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SellerStore } from '../../invoicing/application/seller.store';
import { UsageStore } from '../../invoicing/application/usage.store';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import type { AccountChanges } from '../../ledger/domain/account';
import { changeBuyer, type BuyerChanges } from '../../ledger/domain/buyer';
import { assertReverseChargeable, changeTax, isDated, type TaxChanges } from '../domain/change-tax';
import { assertMayChange } from '../domain/own-details';
import { accountSettings } from '../../invoicing/domain/account-settings';
import { AccountDetailsReader, type AccountDetails } from './account-details-reader';
import { AccountSettingsWriter } from './account-settings-writer';

export interface ChangeAccountInput {
  readonly advertiserId: Id;
  readonly changes: AccountChanges & TaxChanges & BuyerChanges;
  readonly caller: Caller;
  readonly expected: ExpectedVersions;
}

export class ChangeAccount extends Command<AccountDetails> {
  constructor(readonly input: ChangeAccountInput) {
    super();
  }
}

@CommandHandler(ChangeAccount)
export class ChangeAccountHandler implements ICommandHandler<ChangeAccount> {
  constructor(
    private readonly ledger: Ledger,
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly usage: UsageStore,
    private readonly settings: AccountSettingsWriter,
    private readonly details: AccountDetailsReader,
  ) {}

  @Transactional()
  async execute({ input }: ChangeAccount): Promise<AccountDetails> {
    const { advertiserId, changes, caller, expected } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    const present = await this.accounts.getBuyer(advertiserId);
    assertMayChange(caller, present, changes);
    assertVersion('account', present.version, expected);
    const seller = await this.sellers.find();
    const before = accountSettings({ account, buyer: present, seller });
    const open = { after: account.state.closedThrough, through: null };
    const openMonths = isDated(changes) ? await this.usage.billableMonths(advertiserId, open) : [];
    account.change(changes);
    changeTax(account, changes, openMonths, context.now);
    const buyer = changeBuyer(present, changes);
    // An id that is stored already holds up invoices, but no unrelated change.
    if (changes.taxCategory !== undefined || changes.taxId !== undefined)
      assertReverseChargeable(account.state, buyer, seller);
    await this.settings.save({ account, buyer, seller }, before, context.now);
    return this.details.read({ account, buyer, seller }, context.now);
  }
}
