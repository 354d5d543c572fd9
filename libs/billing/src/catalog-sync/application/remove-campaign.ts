import { Clock, ConflictError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { WriteOptions } from '../../catalog-sync.port';
import { MovementStore } from '../../funds/application/movement.store';
import { AccountStore } from '../../ledger/application/account.store';
import { FundsReview } from '../../ledger/application/funds-review';
import { ReceiptStore } from './receipt.store';

export class RemoveCampaign extends Command<void> {
  constructor(readonly input: WriteOptions & { readonly id: Id }) {
    super();
  }
}

@CommandHandler(RemoveCampaign)
export class RemoveCampaignHandler implements ICommandHandler<RemoveCampaign> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly receipts: ReceiptStore,
    private readonly movements: MovementStore,
    private readonly funds: FundsReview,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: RemoveCampaign): Promise<void> {
    const { id } = input;
    const owners = await this.campaigns.ownersOf([id]);
    const [account] = await this.accounts.lockAll([...owners.values()]);
    if ((await this.campaigns.hasEvents(id)) || (await this.movements.existFor(id))) {
      throw new ConflictError(
        'has_events',
        'A campaign with events or fees behind it cannot be deleted; archive it',
      );
    }
    await this.campaigns.markDeleted(id);
    if (account) await this.funds.afterCampaignsChanged(account, this.clock.now());
    await this.receipts.keep(input.receipts);
  }
}
