import { BillingPort } from '@adtill/billing';
import { Clock, NotFoundError, Outbox, type Caller, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { campaignChange } from '../../domain/changes';
import { withSuspension } from '../../domain/suspension';
import { publish, type CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';

export interface SetCampaignSuspensionInput {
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
    private readonly billing: BillingPort,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: SetCampaignSuspension): Promise<CampaignView> {
    const { advertiserId } = await this.campaigns.getFor(input.caller, input.id);
    return this.set({ ...input, advertiserId });
  }

  @Transactional({ idempotent: true })
  private async set({
    id,
    reason,
  }: SetCampaignSuspensionInput & { advertiserId: Id }): Promise<CampaignView> {
    const before = await this.campaigns.lock(id);
    if (!before) throw new NotFoundError('campaign');
    const campaign = withSuspension(before, reason, this.clock.now());
    await this.campaigns.save(campaign);
    await this.outbox.record(campaignChange(before, campaign));
    return publish(this.billing, campaign);
  }
}
