import { BillingPort } from '@adtill/billing';
import {
  assertVersion,
  Clock,
  NotFoundError,
  Outbox,
  type Caller,
  type ExpectedVersions,
  type Id,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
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
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: ChangeCampaign): Promise<CampaignView> {
    const { advertiserId } = await this.campaigns.getFor(input.caller, input.id);
    return this.change({ ...input, advertiserId });
  }

  @Transactional()
  private async change({
    id,
    changes,
    expected,
    caller,
  }: ChangeCampaignInput & { advertiserId: Id }): Promise<CampaignView> {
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
