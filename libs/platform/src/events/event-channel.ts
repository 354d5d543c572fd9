import { SYSTEM, UnavailableError, type IntegrationEvent } from '@adtill/kernel';
import { actAs } from '../actor';
import { Logger } from '../logger';
import { EventFeed } from './event-feed';
import type { Subscriber } from './subscriber';

const BATCH_SIZE = 500;
const RETRY_DELAY_MS = 60_000;

/** Takes one context's events to one subscriber. */
export class EventChannel {
  private isSubscribed = false;

  constructor(
    private readonly feed: EventFeed,
    private readonly subscriber: Subscriber,
    readonly subscription: { source: string; name: string; actions: readonly string[] | null },
    private readonly logger: Logger,
  ) {}

  /** Delivers one batch, and says whether more may wait. */
  async deliverBatch(): Promise<boolean> {
    const { name, actions } = this.subscription;
    if (!this.isSubscribed) await this.feed.subscribe(name, actions);
    this.isSubscribed = true;
    const events = await this.feed.readEvents(name, BATCH_SIZE);
    if (events.length > 0) await this.deliver(events);
    return events.length === BATCH_SIZE;
  }

  private async deliver(events: readonly IntegrationEvent[]): Promise<void> {
    const { name } = this.subscription;
    const ids = events.map(({ id }) => id);
    try {
      await actAs(SYSTEM, () => this.subscriber.handle(events));
    } catch (err) {
      // In an outage every event fails, so all of them wait and keep their order.
      if (err instanceof UnavailableError) throw err;
      // Otherwise each is tried alone, so that one bad event does not hold back the rest.
      if (events.length > 1) {
        for (const event of events) await this.deliver([event]);
        return;
      }
      this.logger.error({ err, subscriber: name, event_id: ids[0] }, 'subscriber failed');
      return this.feed.postponeEvents(name, ids, RETRY_DELAY_MS);
    }
    // Only now, because the subscriber and the outbox need not share a database.
    await this.feed.acknowledgeEvents(name, ids);
  }
}
