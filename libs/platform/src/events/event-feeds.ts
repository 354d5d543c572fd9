import { indexBy } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { EventFeed } from './event-feed';
import { PgOutbox } from './pg-outbox';

/** The feeds of the contexts that run in other services, by their names. */
export class RemoteFeeds extends Map<string, EventFeed> {}

@Injectable()
export class EventFeeds {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly remote: RemoteFeeds,
  ) {}

  /** Those of the contexts in this process. */
  get local(): PgOutbox[] {
    return this.discovery
      .getProviders()
      .map(({ instance }): unknown => instance)
      .filter((instance) => instance instanceof PgOutbox);
  }

  get all(): Map<string, EventFeed> {
    return new Map([...this.remote, ...indexBy(this.local, ({ context }) => context)]);
  }
}
