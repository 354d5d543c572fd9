import { ConflictError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { WriteOptions } from '../../catalog-sync.port';
import { AccountStore } from '../../ledger/application/account.store';
import { ReceiptStore } from './receipt.store';

export class RemoveAdvertiser extends Command<void> {
  constructor(readonly input: WriteOptions & { readonly id: Id }) {
    super();
  }
}

@CommandHandler(RemoveAdvertiser)
export class RemoveAdvertiserHandler implements ICommandHandler<RemoveAdvertiser> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly receipts: ReceiptStore,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: RemoveAdvertiser): Promise<void> {
    const { id } = input;
    for (const account of await this.accounts.lockAll([id])) {
      account.remove();
      if (await this.campaigns.existFor(id))
        throw new ConflictError(
          'has_campaigns',
          'An advertiser that has campaigns cannot be deleted',
        );
      await this.accounts.save(account);
    }
    await this.receipts.keep(input.receipts);
  }
}
