import { BillingPort } from '@adtill/billing';
import {
  Clock,
  NotFoundError,
  Outbox,
  Retryer,
  Transactor,
  type Caller,
  type Id,
} from '@adtill/kernel';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { TRANSITIONS, wrongStatus } from '../../domain/campaign';
import { campaignChange } from '../../domain/changes';
import { publish, type CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';

export interface MoveCampaignInput {
  readonly id: Id;
  readonly action: keyof typeof TRANSITIONS;
  readonly caller: Caller;
}

/** Pauses, resumes or archives. */
export class MoveCampaign extends Command<CampaignView> {
  constructor(readonly input: MoveCampaignInput) {
    super();
  }
}

@CommandHandler(MoveCampaign)
export class MoveCampaignHandler implements ICommandHandler<MoveCampaign> {
  constructor(
    private readonly campaigns: CampaignStore,
    @Inject(BillingPort) private readonly billing: Pick<BillingPort, 'putTerms'>,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: MoveCampaign): Promise<CampaignView> {
    const { advertiserId } = await this.campaigns.getFor(input.caller, input.id);
    return this.retryer.run(() =>
      this.transactor.run(() => this.move(input), { turn: advertiserId }),
    );
  }

  private async move({ id, action, caller }: MoveCampaignInput): Promise<CampaignView> {
    const before = await this.campaigns.lock(id);
    if (!before) throw new NotFoundError('campaign');
    const moved = await this.campaigns.move(id, TRANSITIONS[action], this.clock.now());
    if (!moved) throw wrongStatus(before.status, TRANSITIONS[action]);
    await this.outbox.record(campaignChange(before, moved, action));
    return publish(this.billing, moved, { byAdvertiser: caller.advertiserId !== null });
  }
}
