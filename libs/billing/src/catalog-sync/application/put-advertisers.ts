import { Clock, indexBy, NotFoundError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BillingDetailsWriter } from '../../accounts/application/billing-details-writer';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { AdvertiserFacts, WriteOptions } from '../../catalog-sync.port';
import { SellerStore } from '../../invoicing/application/seller.store';
import type { Seller } from '../../invoicing/domain/seller';
import { domesticChoice } from '../../invoicing/domain/tax-treatment';
import { AccountStore } from '../../ledger/application/account.store';
import { FundsReview } from '../../ledger/application/funds-review';
import { Account } from '../../ledger/domain/account';
import type { AccountState } from '../../ledger/domain/account-state';
import { newBuyer } from '../../ledger/domain/buyer';
import { NO_TAX_CHOSEN } from '../../ledger/domain/tax-schedule';
import { ReceiptStore } from './receipt.store';

export class PutAdvertisers extends Command<Id[]> {
  constructor(readonly input: WriteOptions & { readonly advertisers: readonly AdvertiserFacts[] }) {
    super();
  }
}

@CommandHandler(PutAdvertisers)
export class PutAdvertisersHandler implements ICommandHandler<PutAdvertisers> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly sellers: SellerStore,
    private readonly details: BillingDetailsWriter,
    private readonly receipts: ReceiptStore,
    private readonly funds: FundsReview,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: PutAdvertisers): Promise<Id[]> {
    const { advertisers } = input;
    const known = await this.accounts.lockAll(advertisers.map(({ id }) => id));
    if (known.some(({ state }) => state.deleted)) throw new NotFoundError('advertiser');
    const accounts = indexBy(known, ({ id }) => id);
    const seller = await this.sellers.find();
    const changed: Id[] = [];
    for (const facts of advertisers) {
      const account = accounts.get(facts.id);
      await (account ? this.update(account, facts) : this.open(facts, seller));
      if (facts.details && (await this.details.apply(facts.id, facts.details)))
        changed.push(facts.id);
    }
    await this.receipts.keep(input.receipts);
    return changed;
  }

  private async open(facts: AdvertiserFacts, seller: Seller | null): Promise<void> {
    const { id, name, country, currency, timeZone } = facts;
    const account = Account.open(id, currency, timeZone);
    account.setSuspension(suspensionOf(facts));
    account.setTax({ ...NO_TAX_CHOSEN, ...domesticChoice(seller, country) });
    await this.accounts.open(account, newBuyer(id, name, country));
  }

  private async update(account: Account, facts: AdvertiserFacts): Promise<void> {
    const { id, name, country } = facts;
    await this.accounts.saveBuyer({ ...(await this.accounts.getBuyer(id)), name, country });
    if (!account.suspendedAt && !facts.suspension) return;
    account.setSuspension(suspensionOf(facts));
    await this.accounts.save(account);
    const now = this.clock.now();
    await this.campaigns.followSuspension(account, now);
    await this.funds.afterCampaignsChanged(account, now);
  }
}

function suspensionOf({ suspension }: AdvertiserFacts): AccountState['suspension'] {
  return suspension && { reason: suspension.reason, since: new Date(suspension.since) };
}
