import { assertVersion, type Caller, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import { assertMayChange } from '../domain/own-details';
import { AccountDetailsReader, type AccountDetails } from './account-details-reader';
import { AccountSettingsWriter, type SettingsChanges } from './account-settings-writer';

export interface ChangeAccountInput {
  readonly advertiserId: Id;
  readonly changes: SettingsChanges;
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
    const { before, parties } = await this.settings.change(account, present, changes, context.now);
    await this.settings.save(parties, before, context.now);
    return this.details.read(parties, context.now);
  }
}
