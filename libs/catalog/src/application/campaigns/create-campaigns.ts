import { Retryer, Transactor, type AppError, type Caller } from '@adtill/kernel';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CampaignDraft } from '../../domain/campaign';
import { AdvertiserStore } from '../advertisers/advertiser.store';
import { runBatch } from '../batch';
import type { CampaignView } from './campaign-view';
import { CreateCampaign } from './create-campaign';

export interface CreateCampaignsInput {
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
    private readonly commands: CommandBus,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
  ) {}

  execute({ input }: CreateCampaigns): Promise<BatchResult[]> {
    const { drafts, dryRun } = input;
    return this.retryer.run(() =>
      this.transactor.run(() => this.createAll(input), { dryRun, turn: drafts[0]?.advertiserId }),
    );
  }

  private async createAll({
    drafts,
    caller,
    dryRun,
  }: CreateCampaignsInput): Promise<BatchResult[]> {
    await this.advertisers.holdAll(drafts.map(({ advertiserId }) => advertiserId));
    return runBatch(
      drafts.map((draft) => ({
        advertiserId: draft.advertiserId,
        run: () => this.commands.execute(new CreateCampaign({ draft, caller, dryRun })),
      })),
    );
  }
}
