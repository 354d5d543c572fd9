import { assertVersion, Outbox, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AccountChanges } from '../domain/account';
import { changeBuyer, type BuyerChanges } from '../domain/buyer';
import { accountChange, accountSettings } from '../domain/event-builders';
import { AccountStore } from './account.store';
import { FundsReview } from './funds-review';
import type { AccountDetails } from './get-account';
import { Ledger } from './ledger';

export interface ChangeAccountInput {
  readonly advertiserId: Id;
  readonly changes: AccountChanges & BuyerChanges;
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
    private readonly funds: FundsReview,
    private readonly outbox: Outbox,
  ) {}

  @Transactional()
  async execute({ input }: ChangeAccount): Promise<AccountDetails> {
    const { advertiserId, changes, expected } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    const before = await this.accounts.getBuyer(advertiserId);
    assertVersion('account', before.version, expected);
    const settingsBefore = accountSettings(account, before);
    account.change(changes);
    const buyer = changeBuyer(before, changes, account.state.taxRate);
    const asOf = context.now;
    const alerts = await this.funds.beforeSaving(account, asOf);
    await this.accounts.save(account);
    await this.accounts.saveBuyer(buyer);
    await this.outbox.record([accountChange(account, buyer, settingsBefore), ...alerts]);
    return { account, buyer, asOf };
  }
}
