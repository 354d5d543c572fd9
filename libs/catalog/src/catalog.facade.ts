import type { Difference, Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { FindAdvertisers } from './application/advertisers/find-advertisers';
import { VerifyTerms } from './application/campaigns/verify-terms';
import { CatalogPort, type AdvertiserSummary } from './catalog.port';

@Injectable()
export class CatalogFacade implements CatalogPort {
  constructor(private readonly queries: QueryBus) {}

  findAdvertisers(ids: readonly Id[]): Promise<AdvertiserSummary[]> {
    return this.queries.execute(new FindAdvertisers({ ids }));
  }

  verify(): Promise<Difference[]> {
    return this.queries.execute(new VerifyTerms());
  }
}
