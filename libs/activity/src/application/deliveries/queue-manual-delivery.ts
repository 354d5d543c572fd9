import { Clock, IdGenerator, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { WebhookReplayed, WebhookTested } from '../../activity.events';
import { delayedTo, newDelivery, type Delivery } from '../../domain/delivery';
import { aboutWebhook, checkEnabled } from '../../domain/webhook';
import { WebhookStore } from '../webhooks/webhook.store';
import { DeliveryStore } from './delivery.store';

/** Queues the message of an earlier delivery again or, without `replayOf`, a test message. */
export class QueueManualDelivery extends Command<Delivery> {
  constructor(readonly input: { readonly webhookId: Id; readonly replayOf: Id | null }) {
    super();
  }
}

@CommandHandler(QueueManualDelivery)
export class QueueManualDeliveryHandler implements ICommandHandler<QueueManualDelivery> {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly deliveries: DeliveryStore,
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  @Transactional()
  async execute({ input }: QueueManualDelivery): Promise<Delivery> {
    const { webhookId, replayOf } = input;
    const webhook = await this.webhooks.lock(webhookId);
    checkEnabled(webhook);
    const now = this.clock.now();
    const message = replayOf
      ? (await this.deliveries.get(webhookId, replayOf)).message
      : {
          id: this.ids.next(),
          type: 'webhook.test',
          timestamp: now.toISOString(),
          data: { id: webhookId },
        };
    const delivery = newDelivery(this.ids.next(), webhookId, message, now);
    await this.deliveries.enqueue([delivery]);
    await this.outbox.record(
      (replayOf ? WebhookReplayed : WebhookTested).create({
        ...aboutWebhook(webhook),
        after: { delivery_id: delivery.id, message_id: message.id, type: message.type },
      }),
    );
    return delayedTo(webhook.pausedUntil, delivery);
  }
}
