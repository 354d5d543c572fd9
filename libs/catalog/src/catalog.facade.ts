import { OutboxFeed, type Difference, type Id, type OutboxEntry } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { FindAdvertisers } from './application/advertisers/find-advertisers';
import { VerifyTerms } from './application/campaigns/verify-terms';
import { CatalogPort, type AdvertiserSummary } from './catalog.port';

@Injectable()
export class CatalogFacade extends CatalogPort {
  constructor(
    private readonly queries: QueryBus,
    private readonly outbox: OutboxFeed,
  ) {
    super();
  }

  findAdvertisers(ids: readonly Id[]): Promise<AdvertiserSummary[]> {
    return this.queries.execute(new FindAdvertisers({ ids }));
  }

  verify(): Promise<Difference[]> {
    return this.queries.execute(new VerifyTerms());
  }

  readOutbox(limit: number): Promise<OutboxEntry[]> {
    return this.outbox.readOutbox(limit);
  }

  acknowledgeOutbox(ids: readonly Id[]): Promise<void> {
    return this.outbox.acknowledgeOutbox(ids);
  }
}
