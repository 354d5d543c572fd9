import type { Difference, Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { FindAdvertisers } from './application/advertisers/find-advertisers';
import { VerifyTerms } from './application/campaigns/verify-terms';
import { CatalogPort, type AdvertiserSummary, type BidPage } from './catalog.port';
import { ListImageOrigins } from './items/application/list-image-origins';
import { ReadBids } from './items/application/read-bids';

@Injectable()
export class CatalogFacade implements CatalogPort {
  constructor(private readonly queries: QueryBus) {}

  findAdvertisers(ids: readonly Id[]): Promise<AdvertiserSummary[]> {
    return this.queries.execute(new FindAdvertisers({ ids }));
  }

  readBids(cursor: string | null): Promise<BidPage> {
    return this.queries.execute(new ReadBids({ cursor }));
  }

  listImageOrigins(limit: number): Promise<string[]> {
    return this.queries.execute(new ListImageOrigins({ limit }));
  }

  verify(): Promise<Difference[]> {
    return this.queries.execute(new VerifyTerms());
  }
}
