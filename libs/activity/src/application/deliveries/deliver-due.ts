import { NotFoundError, Retryer, Transactor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { afterAttempt, type Attempt } from '../../domain/delivery';
import { Courier } from '../webhooks/courier';
import { WebhookStore } from '../webhooks/webhook.store';
import { DeliveryStore } from './delivery.store';

const AT_ONCE = 5;

/** Makes one round of attempts for one webhook, and says whether anything was due. */
export class DeliverDue extends Command<boolean> {
  constructor(readonly input: { readonly webhookId: Id }) {
    super();
  }
}

@CommandHandler(DeliverDue)
export class DeliverDueHandler implements ICommandHandler<DeliverDue> {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly deliveries: DeliveryStore,
    private readonly courier: Courier,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
  ) {}

  async execute({ input }: DeliverDue): Promise<boolean> {
    const webhook = await this.webhooks.get(input.webhookId).catch((error: unknown) => {
      if (error instanceof NotFoundError) return null;
      throw error;
    });
    if (!webhook?.enabled) return false;
    const due = await this.deliveries.claim(webhook.id, AT_ONCE);
    // No connection and no lock is held while a receiver takes its time.
    const attempts = await Promise.all(
      due.map(async ({ id, message }) => ({
        id,
        attempt: await this.courier.send(webhook, message),
      })),
    );
    for (const { id, attempt } of attempts)
      await this.retryer.run(() => this.transactor.run(() => this.settle(id, attempt)));
    return due.length > 0;
  }

  private async settle(id: Id, attempt: Attempt): Promise<void> {
    const delivery = await this.deliveries.lockPending(id);
    if (delivery) await this.deliveries.settle(afterAttempt(delivery, attempt));
  }
}
