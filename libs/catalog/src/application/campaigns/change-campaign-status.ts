import { Clock, Outbox, type Caller, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { TRANSITIONS, wrongStatus, type Campaign } from '../../domain/campaign';
import { campaignChange } from '../../domain/event-builders';
import { BillingSync } from '../billing-sync';
import type { CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';

interface ChangeCampaignStatusInput {
  readonly id: Id;
  readonly action: keyof typeof TRANSITIONS;
  readonly caller: Caller;
}

/** Pauses, resumes or archives. */
export class ChangeCampaignStatus extends Command<CampaignView> {
  constructor(readonly input: ChangeCampaignStatusInput) {
    super();
  }
}

@CommandHandler(ChangeCampaignStatus)
export class ChangeCampaignStatusHandler implements ICommandHandler<ChangeCampaignStatus> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly billing: BillingSync,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: ChangeCampaignStatus): Promise<CampaignView> {
    return this.changeStatus(await this.campaigns.getFor(input.caller, input.id), input);
  }

  @Transactional()
  private async changeStatus(
    { id }: Campaign,
    { action, caller }: ChangeCampaignStatusInput,
  ): Promise<CampaignView> {
    const before = await this.billing.lockCampaign(id);
    const moved = await this.campaigns.changeStatus(id, TRANSITIONS[action], this.clock.now());
    if (!moved) throw wrongStatus(before.status, TRANSITIONS[action]);
    await this.outbox.record(campaignChange(before, moved));
    return this.billing.putCampaign(moved, { byAdvertiser: caller.advertiserId !== null });
  }
}
