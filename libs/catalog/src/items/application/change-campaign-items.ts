import { NotFoundError, Outbox, parseEach, type Caller, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AdvertiserStore } from '../../application/advertisers/advertiser.store';
import { CampaignStore } from '../../application/campaigns/campaign.store';
import { FloorStore } from '../../application/rate-card/floor.store';
import type { Campaign } from '../../domain/campaign';
import {
  assertCanBeListed,
  changeBids,
  judgeBid,
  type BidChanges,
  type BidDraft,
} from '../domain/bid';
import { bidEvents } from '../domain/event-builders';
import { BidStore } from './bid.store';

export interface ChangeCampaignItemsInput {
  readonly id: Id;
  /** Each for an item of its own, which is not in `remove`. */
  readonly bids: readonly BidDraft[];
  readonly remove: readonly string[] | 'all others';
  readonly caller: Caller;
}

/** PATCH, and also PUT, which removes all others. */
export class ChangeCampaignItems extends Command<BidChanges> {
  constructor(readonly input: ChangeCampaignItemsInput) {
    super();
  }
}

@CommandHandler(ChangeCampaignItems)
export class ChangeCampaignItemsHandler implements ICommandHandler<ChangeCampaignItems> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly campaigns: CampaignStore,
    private readonly floors: FloorStore,
    private readonly bids: BidStore,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: ChangeCampaignItems): Promise<BidChanges> {
    return this.change(await this.campaigns.getFor(input.caller, input.id), input);
  }

  @Transactional({ idempotent: true })
  private async change(
    { id, advertiserId }: Campaign,
    { bids, remove, caller }: ChangeCampaignItemsInput,
  ): Promise<BidChanges> {
    const [campaign] = await this.campaigns.lockAll([id]);
    if (!campaign) throw new NotFoundError('campaign');
    await this.advertisers.lockItemsOf([advertiserId]);
    const floor = await this.floors.find(campaign);
    const rules = { campaign, floor, byAdvertiser: caller.advertiserId !== null };
    const before = await this.bids.getList(campaign);
    const newItems = bids.map(({ item }) => item).filter((item) => !before.has(item));
    const campaignCounts = await this.bids.countCampaigns(advertiserId, newItems);
    const given = new Map(
      parseEach('items', bids, (draft) => {
        if (!before.has(draft.item)) assertCanBeListed(campaignCounts.get(draft.item));
        return [draft.item, judgeBid(rules, before.get(draft.item) ?? null, draft)] as const;
      }),
    );
    const others = [...before.keys()].filter((item) => !given.has(item));
    const changes = changeBids(rules, before, given, remove === 'all others' ? others : remove);
    await this.bids.save(campaign, changes);
    await this.outbox.record(bidEvents(campaign, changes));
    return changes;
  }
}
