import { BillingPort } from '@adtill/billing';
import {
  assertVersion,
  NotFoundError,
  Outbox,
  type Caller,
  type ExpectedVersions,
  type Id,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { campaignChange } from '../../domain/changes';
import { CampaignStore } from './campaign.store';

export interface DeleteCampaignInput {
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
    private readonly billing: BillingPort,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: DeleteCampaign): Promise<void> {
    const { advertiserId } = await this.campaigns.getFor(input.caller, input.id);
    return this.delete({ ...input, advertiserId });
  }

  @Transactional()
  private async delete({
    id,
    expected,
  }: DeleteCampaignInput & { advertiserId: Id }): Promise<void> {
    const campaign = await this.campaigns.lock(id);
    if (!campaign) throw new NotFoundError('campaign');
    assertVersion('campaign', campaign.version, expected);
    await this.campaigns.remove(id);
    await this.outbox.record(campaignChange(campaign, null));
    await this.billing.removeCampaign(id);
  }
}
