import {
  assertVersion,
  Clock,
  Retryer,
  Transactor,
  type ExpectedVersions,
  type Id,
} from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AccountChanges } from '../../domain/accounts/account';
import { changeBuyer, type BuyerChanges } from '../../domain/accounts/buyer';
import { AccountStore } from './account.store';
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
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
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
    account.change(changes);
    const buyer = changeBuyer(before, changes, account.state.taxRate);
    await this.accounts.save(account);
    await this.accounts.saveBuyer(buyer);
    return { account, buyer, asOf: this.clock.now() };
  }
}
