import { Clock, Outbox, type Caller, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Campaign } from '../../domain/campaign';
import { campaignChange } from '../../domain/event-builders';
import { withSuspension } from '../../domain/suspension';
import { BillingSync } from '../billing-sync';
import type { CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';

interface SetCampaignSuspensionInput {
  readonly id: Id;
  /** Null lifts the suspension. */
  readonly reason: string | null;
  readonly caller: Caller;
}

export class SetCampaignSuspension extends Command<CampaignView> {
  constructor(readonly input: SetCampaignSuspensionInput) {
    super();
  }
}

@CommandHandler(SetCampaignSuspension)
export class SetCampaignSuspensionHandler implements ICommandHandler<SetCampaignSuspension> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly billing: BillingSync,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: SetCampaignSuspension): Promise<CampaignView> {
    return this.set(await this.campaigns.getFor(input.caller, input.id), input);
  }

  @Transactional({ idempotent: true })
  private async set(
    { id }: Campaign,
    { reason }: SetCampaignSuspensionInput,
  ): Promise<CampaignView> {
    const before = await this.billing.lockCampaign(id);
    const campaign = withSuspension(before, reason, this.clock.now());
    await this.campaigns.save(campaign);
    await this.outbox.record(campaignChange(before, campaign));
    return this.billing.putCampaign(campaign);
  }
}
