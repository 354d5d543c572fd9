import { Module, type DynamicModule } from '@nestjs/common';
import { DeliverEventsJob } from './deliver-events.job';
import { EventFeed } from './event-feed';
import { EventFeeds, RemoteFeeds } from './event-feeds';

/** Delivers integration events to the subscribers of this process. */
@Module({ providers: [EventFeeds, DeliverEventsJob] })
export class EventsModule {
  static register(remote: Iterable<[context: string, feed: EventFeed]> = []): DynamicModule {
    return {
      module: EventsModule,
      providers: [{ provide: RemoteFeeds, useValue: new RemoteFeeds(remote) }],
    };
  }
}
