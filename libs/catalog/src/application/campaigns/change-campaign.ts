import {
  assertVersion,
  Clock,
  Outbox,
  type Caller,
  type ExpectedVersions,
  type Id,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { changeCampaign, type Campaign, type CampaignChanges } from '../../domain/campaign';
import { campaignChange } from '../../domain/event-builders';
import { assertMayUseExternalIds } from '../../domain/external-id';
import { BillingSync } from '../billing-sync';
import { checkRate } from '../rate-card/check-rate';
import { FloorStore } from '../rate-card/floor.store';
import type { CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';
import { checkAllItems } from './check-all-items';

interface ChangeCampaignInput {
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
    private readonly billing: BillingSync,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: ChangeCampaign): Promise<CampaignView> {
    return this.change(await this.campaigns.getFor(input.caller, input.id), input);
  }

  /** Takes the campaign first, so that the transaction waits in its advertiser's queue. */
  @Transactional()
  private async change(
    { id }: Campaign,
    { changes, expected, caller }: ChangeCampaignInput,
  ): Promise<CampaignView> {
    const before = await this.billing.lockCampaign(id);
    assertVersion('campaign', before.version, expected);
    const campaign = changeCampaign(before, changes, this.clock.now());
    if (campaign.settings.externalId !== before.settings.externalId)
      assertMayUseExternalIds(caller);
    await checkRate(this.floors, caller, campaign, before);
    await checkAllItems(this.campaigns, campaign, before);
    await this.campaigns.save(campaign);
    await this.outbox.record(campaignChange(before, campaign));
    return this.billing.putCampaign(campaign, { byAdvertiser: caller.advertiserId !== null });
  }
}
