import {
  assertVersion,
  Clock,
  Outbox,
  Retryer,
  Transactor,
  type ExpectedVersions,
  type Id,
} from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AccountChanges } from '../domain/account';
import { changeBuyer, type BuyerChanges } from '../domain/buyer';
import { accountChange, accountSettings } from '../domain/changes';
import { AccountStore } from './account.store';
import { FundsReview } from './funds-review';
import type { AccountDetails } from './get-account';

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
    private readonly accounts: AccountStore,
    private readonly funds: FundsReview,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  execute({ input }: ChangeAccount): Promise<AccountDetails> {
    return this.retryer.run(() =>
      this.transactor.run(() => this.change(input), { turn: input.advertiserId }),
    );
  }

  private async change({
    advertiserId,
    changes,
    expected,
  }: ChangeAccountInput): Promise<AccountDetails> {
    const account = await this.accounts.lock(advertiserId);
    const before = await this.accounts.getBuyer(advertiserId);
    assertVersion('account', before.version, expected);
    const settingsBefore = accountSettings(account, before);
    account.change(changes);
    const buyer = changeBuyer(before, changes, account.state.taxRate);
    const asOf = this.clock.now();
    const alerts = await this.funds.beforeSaving(account, asOf);
    await this.accounts.save(account);
    await this.accounts.saveBuyer(buyer);
    await this.outbox.record([accountChange(account, buyer, settingsBefore), ...alerts]);
    return { account, buyer, asOf };
  }
}
