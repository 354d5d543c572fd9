import { ConflictError, Retryer, Transactor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { AccountStore } from '../../ledger/application/account.store';

export class RemoveAdvertiser extends Command<void> {
  constructor(readonly input: { readonly id: Id; readonly dryRun: boolean }) {
    super();
  }
}

@CommandHandler(RemoveAdvertiser)
export class RemoveAdvertiserHandler implements ICommandHandler<RemoveAdvertiser> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
  ) {}

  execute({ input }: RemoveAdvertiser): Promise<void> {
    const { id, dryRun } = input;
    return this.retryer.run(() => this.transactor.nested(() => this.remove(id), { dryRun }), {
      idempotent: true,
    });
  }

  private async remove(id: Id): Promise<void> {
    for (const account of await this.accounts.lockAll([id])) {
      account.remove();
      if (await this.campaigns.existFor(id))
        throw new ConflictError(
          'has_campaigns',
          'An advertiser that has campaigns cannot be deleted',
        );
      await this.accounts.save(account);
    }
  }
}
