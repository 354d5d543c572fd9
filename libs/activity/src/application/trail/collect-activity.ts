import { Clock, IdGenerator } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { messageOf, newDelivery } from '../../domain/delivery';
import type { Entry, Source } from '../../domain/entry';
import { isWebhookEvent } from '../../domain/webhook';
import { DeliveryStore } from '../deliveries/delivery.store';
import { WebhookStore } from '../webhooks/webhook.store';
import { Feeds } from './feeds';
import { TrailStore } from './trail.store';

const BATCH_SIZE = 500;

/** Moves one batch from a context's outbox into the trail, and says whether more may wait. */
export class CollectActivity extends Command<boolean> {
  constructor(readonly input: { readonly source: Source }) {
    super();
  }
}

@CommandHandler(CollectActivity)
export class CollectActivityHandler implements ICommandHandler<CollectActivity> {
  constructor(
    private readonly feeds: Feeds,
    private readonly trail: TrailStore,
    private readonly webhooks: WebhookStore,
    private readonly deliveries: DeliveryStore,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async execute({ input: { source } }: CollectActivity): Promise<boolean> {
    const feed = this.feeds[source];
    const entries = (await feed.readOutbox(BATCH_SIZE)).map((entry) => ({ ...entry, source }));
    if (entries.length === 0) return false;
    await this.store(entries);
    // Only after the commit, since the other context need not share this database.
    await feed.acknowledgeOutbox(entries.map(({ id }) => id));
    return entries.length === BATCH_SIZE;
  }

  @Transactional({ idempotent: true })
  private async store(given: readonly Entry[]): Promise<void> {
    const entries = await this.trail.addNew(given);
    const messages = entries.filter(({ action }) => isWebhookEvent(action)).map(messageOf);
    if (messages.length === 0) return;
    const now = this.clock.now();
    const deliveries = (await this.webhooks.holdEnabled()).flatMap(({ id, events }) =>
      messages
        .filter(({ type }) => events.some((event) => event === type))
        .map((message) => newDelivery(this.ids.next(), id, message, now)),
    );
    await this.deliveries.enqueue(deliveries);
  }
}
