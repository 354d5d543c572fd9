import { Clock, IdGenerator, InvalidError, maySee, Outbox, type Caller } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { createCampaign, type CampaignDraft } from '../../domain/campaign';
import { campaignChange } from '../../domain/event-builders';
import { assertMayUseExternalIds } from '../../domain/external-id';
import { AdvertiserStore } from '../advertisers/advertiser.store';
import { BillingSync } from '../billing-sync';
import { checkRate } from '../rate-card/check-rate';
import { FloorStore } from '../rate-card/floor.store';
import type { CampaignView } from './campaign-view';
import { CampaignStore } from './campaign.store';
import { checkAllItems } from './check-all-items';

interface CreateCampaignInput extends CampaignDraft {
  readonly caller: Caller;
  /** Part of a dry run, which whoever opened the transaction will undo. */
  readonly isPartOfDryRun: boolean;
}

export class CreateCampaign extends Command<CampaignView> {
  constructor(readonly input: CreateCampaignInput) {
    super();
  }
}

@CommandHandler(CreateCampaign)
export class CreateCampaignHandler implements ICommandHandler<CreateCampaign> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly campaigns: CampaignStore,
    private readonly floors: FloorStore,
    private readonly billing: BillingSync,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional()
  async execute({ input }: CreateCampaign): Promise<CampaignView> {
    const { caller, isPartOfDryRun, ...draft } = input;
    if (draft.externalId !== null) assertMayUseExternalIds(caller);
    const [advertiser] = await this.advertisers.holdAll([draft.advertiserId]);
    if (!advertiser || !maySee(caller, advertiser.id))
      throw InvalidError.field('advertiser_id', 'names no advertiser');
    const campaign = createCampaign(this.ids.next(), advertiser, draft, this.clock.now());
    await checkRate(this.floors, caller, campaign, null);
    await checkAllItems(this.campaigns, campaign, null);
    await this.campaigns.add(campaign);
    await this.outbox.record(campaignChange(null, campaign));
    return this.billing.putCampaign(campaign, { dryRun: isPartOfDryRun });
  }
}
