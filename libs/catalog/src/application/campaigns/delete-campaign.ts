import { assertVersion, Outbox, type Caller, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Campaign } from '../../domain/campaign';
import { campaignChange } from '../../domain/event-builders';
import { BillingSync } from '../billing-sync';
import { CampaignStore } from './campaign.store';

interface DeleteCampaignInput {
  readonly id: Id;
  readonly expected: ExpectedVersions;
  readonly caller: Caller;
}

export class DeleteCampaign extends Command<void> {
  constructor(readonly input: DeleteCampaignInput) {
    super();
  }
}

@CommandHandler(DeleteCampaign)
export class DeleteCampaignHandler implements ICommandHandler<DeleteCampaign> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly billing: BillingSync,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: DeleteCampaign): Promise<void> {
    return this.delete(await this.campaigns.getFor(input.caller, input.id), input);
  }

  @Transactional()
  private async delete({ id }: Campaign, { expected }: DeleteCampaignInput): Promise<void> {
    const campaign = await this.billing.lockCampaign(id);
    assertVersion('campaign', campaign.version, expected);
    await this.campaigns.remove(id);
    await this.outbox.record(campaignChange(campaign, null));
    await this.billing.removeCampaign(id);
  }
}
