import { BillingPort } from '@adtill/billing';
import {
  assertVersion,
  Clock,
  NotFoundError,
  Outbox,
  Retryer,
  Transactor,
  type Caller,
  type ExpectedVersions,
  type Id,
} from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { changeCampaign, type CampaignChanges } from '../../domain/campaign';
import { campaignChange } from '../../domain/changes';
import { assertMayUseExternalIds } from '../../domain/external-id';
import { checkRate } from '../rate-card/check-rate';
import { FloorStore } from '../rate-card/floor.store';
import { publish, type CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';

export interface ChangeCampaignInput {
  readonly id: Id;
  readonly changes: CampaignChanges;
  readonly expected: ExpectedVersions;
  readonly caller: Caller;
}

/** PATCH, and also PUT, which is a change to every field. */
export class ChangeCampaign extends Command<CampaignView> {
  constructor(readonly input: ChangeCampaignInput) {
    super();
  }
}

@CommandHandler(ChangeCampaign)
export class ChangeCampaignHandler implements ICommandHandler<ChangeCampaign> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly floors: FloorStore,
    private readonly billing: BillingPort,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: ChangeCampaign): Promise<CampaignView> {
    const { advertiserId } = await this.campaigns.getFor(input.caller, input.id);
    return this.retryer.run(() =>
      this.transactor.nested(() => this.change(input), { turn: advertiserId }),
    );
  }

  private async change({
    id,
    changes,
    expected,
    caller,
  }: ChangeCampaignInput): Promise<CampaignView> {
    const before = await this.campaigns.lock(id);
    if (!before) throw new NotFoundError('campaign');
    assertVersion('campaign', before.version, expected);
    const campaign = changeCampaign(before, changes, this.clock.now());
    if (campaign.settings.externalId !== before.settings.externalId)
      assertMayUseExternalIds(caller);
    await checkRate(this.floors, caller, campaign, before);
    await this.campaigns.save(campaign);
    await this.outbox.record(campaignChange(before, campaign));
    return publish(this.billing, campaign, { byAdvertiser: caller.advertiserId !== null });
  }
}
