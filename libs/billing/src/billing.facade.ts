import { OutboxFeed, type Difference, type Id, type OutboxEntry } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { PutAdvertisers } from './application/accounts/put-advertisers';
import { RemoveAdvertiser } from './application/accounts/remove-advertiser';
import { GetStandings } from './application/campaigns/get-standings';
import { ListTerms } from './application/campaigns/list-terms';
import { PutTerms } from './application/campaigns/put-terms';
import { RemoveCampaign } from './application/campaigns/remove-campaign';
import { ListReceipts } from './application/receipts/list-receipts';
import { SettleReceipts } from './application/receipts/settle-receipts';
import { WriteWithReceipts } from './application/receipts/write-with-receipts';
import { VerifyBooks } from './application/verification/verify-books';
import {
  BillingPort,
  type AdvertiserFacts,
  type CampaignStanding,
  type CampaignTerms,
  type Receipt,
  type ReceiptFilter,
  type WriteOptions,
} from './billing.port';

@Injectable()
export class BillingFacade extends BillingPort {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly outbox: OutboxFeed,
  ) {
    super();
  }

  putAdvertisers(
    advertisers: readonly AdvertiserFacts[],
    options: WriteOptions = {},
  ): Promise<void> {
    return this.write(options, (dryRun) => new PutAdvertisers({ advertisers, dryRun }));
  }

  removeAdvertiser(id: Id, options: WriteOptions = {}): Promise<void> {
    return this.write(options, (dryRun) => new RemoveAdvertiser({ id, dryRun }));
  }

  putTerms(
    terms: readonly CampaignTerms[],
    options: WriteOptions = {},
  ): Promise<CampaignStanding[]> {
    const { byAdvertiser = false } = options;
    return this.write(options, (dryRun) => new PutTerms({ terms, byAdvertiser, dryRun }));
  }

  removeCampaign(id: Id, options: WriteOptions = {}): Promise<void> {
    return this.write(options, (dryRun) => new RemoveCampaign({ id, dryRun }));
  }

  getStandings(campaignIds: readonly Id[]): Promise<CampaignStanding[]> {
    return this.queries.execute(new GetStandings({ campaignIds }));
  }

  listTerms(page: { after: Id | null; limit: number }): Promise<CampaignTerms[]> {
    return this.queries.execute(new ListTerms(page));
  }

  listReceipts(filter: ReceiptFilter): Promise<Receipt[]> {
    return this.queries.execute(new ListReceipts(filter));
  }

  settleReceipts(ids: readonly Id[]): Promise<void> {
    return this.commands.execute(new SettleReceipts({ ids }));
  }

  verify(): Promise<Difference[]> {
    return this.queries.execute(new VerifyBooks());
  }

  readOutbox(limit: number): Promise<OutboxEntry[]> {
    return this.outbox.readOutbox(limit);
  }

  acknowledgeOutbox(ids: readonly Id[]): Promise<void> {
    return this.outbox.acknowledgeOutbox(ids);
  }

  private write<T>(
    { dryRun = false, receipts }: WriteOptions,
    commandFor: (dryRun: boolean) => Command<T>,
  ): Promise<T> {
    const write = (): Promise<T> => this.commands.execute(commandFor(dryRun));
    if (dryRun || !receipts) return write();
    return this.commands.execute(new WriteWithReceipts({ receipts, write })) as Promise<T>;
  }
}
