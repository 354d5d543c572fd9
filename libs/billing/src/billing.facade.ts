import { OutboxFeed, type Difference, type Id, type OutboxEntry } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { PutAdvertisers } from './application/accounts/put-advertisers';
import { RemoveAdvertiser } from './application/accounts/remove-advertiser';
import { GetStandings } from './application/campaigns/get-standings';
import { ListTerms } from './application/campaigns/list-terms';
import { PutTerms } from './application/campaigns/put-terms';
import { RemoveCampaign } from './application/campaigns/remove-campaign';
import { VerifyBooks } from './application/verification/verify-books';
import {
  BillingPort,
  type AdvertiserFacts,
  type CampaignStanding,
  type CampaignTerms,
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
    { dryRun = false }: WriteOptions = {},
  ): Promise<void> {
    return this.commands.execute(new PutAdvertisers({ advertisers, dryRun }));
  }

  removeAdvertiser(id: Id, { dryRun = false }: WriteOptions = {}): Promise<void> {
    return this.commands.execute(new RemoveAdvertiser({ id, dryRun }));
  }

  putTerms(
    terms: readonly CampaignTerms[],
    { dryRun = false }: WriteOptions = {},
  ): Promise<CampaignStanding[]> {
    return this.commands.execute(new PutTerms({ terms, dryRun }));
  }

  removeCampaign(id: Id, { dryRun = false }: WriteOptions = {}): Promise<void> {
    return this.commands.execute(new RemoveCampaign({ id, dryRun }));
  }

  getStandings(campaignIds: readonly Id[]): Promise<CampaignStanding[]> {
    return this.queries.execute(new GetStandings({ campaignIds }));
  }

  listTerms(page: { after: Id | null; limit: number }): Promise<CampaignTerms[]> {
    return this.queries.execute(new ListTerms(page));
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
}
