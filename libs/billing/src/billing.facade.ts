import type { Difference, Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  BillingPort,
  type AdvertiserFacts,
  type CampaignStanding,
  type CampaignTerms,
  type Receipt,
  type ReceiptFilter,
  type WriteOptions,
} from './billing.port';
import { GetStandings } from './catalog-sync/application/get-standings';
import { ListReceipts } from './catalog-sync/application/list-receipts';
import { ListTerms } from './catalog-sync/application/list-terms';
import { PutAdvertisers } from './catalog-sync/application/put-advertisers';
import { PutTerms } from './catalog-sync/application/put-terms';
import { RemoveAdvertiser } from './catalog-sync/application/remove-advertiser';
import { RemoveCampaign } from './catalog-sync/application/remove-campaign';
import { SettleReceipts } from './catalog-sync/application/settle-receipts';
import { VerifyBooks } from './verification/application/verify-books';

@Injectable()
export class BillingFacade extends BillingPort {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {
    super();
  }

  putAdvertisers(advertisers: readonly AdvertiserFacts[], options?: WriteOptions): Promise<void> {
    return this.commands.execute(new PutAdvertisers({ ...options, advertisers }));
  }

  removeAdvertiser(id: Id, options?: WriteOptions): Promise<void> {
    return this.commands.execute(new RemoveAdvertiser({ ...options, id }));
  }

  putTerms(terms: readonly CampaignTerms[], options?: WriteOptions): Promise<CampaignStanding[]> {
    return this.commands.execute(new PutTerms({ ...options, terms }));
  }

  removeCampaign(id: Id, options?: WriteOptions): Promise<void> {
    return this.commands.execute(new RemoveCampaign({ ...options, id }));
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
}
