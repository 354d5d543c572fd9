import { OutboxFeed, type Difference, type Id, type OutboxEntry } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import {
  BillingPort,
  type AdvertiserFacts,
  type CampaignAllowance,
  type CampaignStanding,
  type CampaignTerms,
  type Receipt,
  type ReceiptFilter,
  type ServedEvent,
  type ServedEventOutcome,
  type WriteOptions,
} from './billing.port';
import { GetAllowances } from './catalog-sync/application/get-allowances';
import { GetStandings } from './catalog-sync/application/get-standings';
import { ListReceipts } from './catalog-sync/application/list-receipts';
import { ListTerms } from './catalog-sync/application/list-terms';
import { PutAdvertisers } from './catalog-sync/application/put-advertisers';
import { PutTerms } from './catalog-sync/application/put-terms';
import { RemoveAdvertiser } from './catalog-sync/application/remove-advertiser';
import { RemoveCampaign } from './catalog-sync/application/remove-campaign';
import { SettleReceipts } from './catalog-sync/application/settle-receipts';
import { WriteWithReceipts } from './catalog-sync/application/write-with-receipts';
import { ChargeServedEvents } from './charging/application/charge-served-events';
import { FindRecordedEvents } from './charging/application/find-recorded-events';
import { VerifyBooks } from './verification/application/verify-books';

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

  getAllowances(campaignIds: readonly Id[], at: string): Promise<CampaignAllowance[]> {
    return this.queries.execute(new GetAllowances({ campaignIds, at: new Date(at) }));
  }

  chargeServedEvents(
    campaignId: Id,
    events: readonly ServedEvent[],
  ): Promise<ServedEventOutcome[]> {
    return this.commands.execute(new ChargeServedEvents({ campaignId, events }));
  }

  findRecordedEvents(campaignId: Id, eventIds: readonly string[]): Promise<string[]> {
    return this.queries.execute(new FindRecordedEvents({ campaignId, eventIds }));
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
