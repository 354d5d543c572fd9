import { Clock, indexBy, NotFoundError, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { Campaign } from '../../campaigns/domain/campaign';
import type { CampaignStanding, CampaignTerms, WriteOptions } from '../../catalog-sync.port';
import { AccountStore } from '../../ledger/application/account.store';
import { FundsReview } from '../../ledger/application/funds-review';
import type { Account } from '../../ledger/domain/account';
import { standingOf, toTerms } from './plain-campaign';
import { ReceiptStore } from './receipt.store';

export class PutTerms extends Command<CampaignStanding[]> {
  constructor(readonly input: WriteOptions & { readonly terms: readonly CampaignTerms[] }) {
    super();
  }
}

@CommandHandler(PutTerms)
export class PutTermsHandler implements ICommandHandler<PutTerms> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly receipts: ReceiptStore,
    private readonly funds: FundsReview,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: PutTerms): Promise<CampaignStanding[]> {
    const { terms: list, byAdvertiser = false } = input;
    const locked = await this.accounts.lockAll(list.map(({ advertiserId }) => advertiserId));
    const accounts = indexBy(locked, ({ id }) => id);
    const standings: CampaignStanding[] = [];
    for (const given of list) {
      const account = accounts.get(given.advertiserId);
      if (!account || account.state.deleted) throw new NotFoundError('advertiser');
      standings.push(await this.put(given, account, byAdvertiser));
    }
    await this.receipts.keep(input.receipts);
    return standings;
  }

  private async put(
    given: CampaignTerms,
    account: Account,
    byAdvertiser: boolean,
  ): Promise<CampaignStanding> {
    const { campaignId: id, pricingModel } = given;
    // Read under the lock, so that no event is judged by old terms after this moment.
    const now = this.clock.now();
    const today = account.today(now);
    const [known] = await this.campaigns.load([{ id, days: [today], instants: [now] }]);
    if (known?.deleted) throw new NotFoundError('campaign');
    const campaign = known ?? Campaign.start({ id, pricingModel }, toTerms(given), account, now);
    if (!known || campaign.revise(toTerms(given), account, now, byAdvertiser))
      await this.campaigns.addRevision(campaign);
    await this.outbox.record(campaign.alerts(account, now));
    const standing = standingOf(campaign, account, now);
    if (standing.stoppedBy === null && campaign.unitCost > 0n) account.resetSpentAlert();
    await this.funds.afterCampaignsChanged(account, now);
    return standing;
  }
}
