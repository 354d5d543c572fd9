import { BillingPort } from '@adtill/billing';
import { Clock, NotFoundError, Outbox, type Caller, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { TRANSITIONS, wrongStatus } from '../../domain/campaign';
import { campaignChange } from '../../domain/changes';
import { publish, type CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';

export interface ChangeCampaignStatusInput {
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
    private readonly billing: BillingPort,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: ChangeCampaignStatus): Promise<CampaignView> {
    const { advertiserId } = await this.campaigns.getFor(input.caller, input.id);
    return this.changeStatus({ ...input, advertiserId });
  }

  @Transactional()
  private async changeStatus({
    id,
    action,
    caller,
  }: ChangeCampaignStatusInput & { advertiserId: Id }): Promise<CampaignView> {
    const before = await this.campaigns.lock(id);
    if (!before) throw new NotFoundError('campaign');
    const moved = await this.campaigns.changeStatus(id, TRANSITIONS[action], this.clock.now());
    if (!moved) throw wrongStatus(before.status, TRANSITIONS[action]);
    await this.outbox.record(campaignChange(before, moved));
    return publish(this.billing, moved, { byAdvertiser: caller.advertiserId !== null });
  }
}
