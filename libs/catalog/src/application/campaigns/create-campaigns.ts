import type { AppError, Caller, Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CampaignDraft } from '../../domain/campaign';
import { AdvertiserStore } from '../advertisers/advertiser.store';
import { BillingSync } from '../billing-sync';
import type { CampaignView } from './campaign-view';
import { CreateCampaign } from './create-campaign';

interface CreateCampaignsInput {
  readonly drafts: readonly CampaignDraft[];
  readonly caller: Caller;
  readonly dryRun: boolean;
}

export type BatchResult = CampaignView | AppError;

/** One transaction, in which each campaign is a savepoint over both catalog and billing. */
export class CreateCampaigns extends Command<BatchResult[]> {
  constructor(readonly input: CreateCampaignsInput) {
    super();
  }
}

@CommandHandler(CreateCampaigns)
export class CreateCampaignsHandler implements ICommandHandler<CreateCampaigns> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingSync,
    private readonly commands: CommandBus,
  ) {}

  execute({ input }: CreateCampaigns): Promise<BatchResult[]> {
    return this.createAll({ ...input, advertiserId: input.drafts[0]?.advertiserId });
  }

  @Transactional()
  private async createAll({
    drafts,
    caller,
    dryRun,
  }: CreateCampaignsInput & { advertiserId?: Id }): Promise<BatchResult[]> {
    await this.advertisers.holdAll(drafts.map(({ advertiserId }) => advertiserId));
    return this.billing.runBatch(
      drafts.map((draft) => ({
        advertiserId: draft.advertiserId,
        run: () =>
          this.commands.execute(new CreateCampaign({ ...draft, caller, isPartOfDryRun: dryRun })),
      })),
    );
  }
}
