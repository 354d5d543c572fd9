import { Clock, NotFoundError, Outbox, SYSTEM, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { WebhookDisabled } from '../../activity.events';
import { asksToBackOff, backOff } from '../../domain/back-pressure';
import { afterAttempt, type Attempt } from '../../domain/delivery';
import { aboutWebhook, pauseEnd, webhookValues, type Webhook } from '../../domain/webhook';
import { WebhookSender } from '../webhooks/webhook-sender';
import { WebhookStore } from '../webhooks/webhook.store';
import { DeliveryStore } from './delivery.store';

const AT_ONCE = 5;
/** Well past the time that a receiver is given. */
const CLAIM_MS = 40_000;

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
    private readonly sender: WebhookSender,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: DeliverDue): Promise<boolean> {
    const webhook = await this.webhooks.get(input.webhookId).catch(nullIfDeleted);
    const now = this.clock.now();
    if (!webhook?.enabled || pauseEnd(webhook, now)) return false;
    const until = new Date(now.getTime() + CLAIM_MS);
    const due = await this.deliveries.claim(webhook.id, AT_ONCE, now, until);
    // No connection and no lock is held while a receiver takes its time.
    const attempts = await Promise.all(
      due.map(async ({ id, message }) => ({
        id,
        attempt: await this.sender.send(webhook, message),
      })),
    );
    const refusals = attempts.map(({ attempt }) => attempt).filter(asksToBackOff);
    if (refusals.length > 0) await this.heed(webhook, refusals).catch(nullIfDeleted);
    for (const { id, attempt } of attempts) await this.settle(id, attempt);
    return due.length > 0;
  }

  @Transactional({ idempotent: true })
  private async heed({ id, url }: Webhook, refusals: readonly Attempt[]): Promise<void> {
    const present = await this.webhooks.lock(id);
    // What the old address answered says nothing of a new one.
    if (present.url !== url) return;
    const revised = backOff(present, refusals, this.clock.now());
    await this.webhooks.update(revised);
    if (revised.enabled === present.enabled) return;
    const change = WebhookDisabled.create({
      ...aboutWebhook(revised),
      before: webhookValues(present),
      after: { ...webhookValues(revised), disabled_reason: revised.disabledReason },
    });
    await this.outbox.record({ ...change, by: SYSTEM });
  }

  @Transactional()
  private async settle(id: Id, attempt: Attempt): Promise<void> {
    const delivery = await this.deliveries.lockPending(id);
    if (delivery)
      await this.deliveries.settle(
        afterAttempt(delivery, attempt, this.clock.now(), Math.random()),
      );
  }
}

function nullIfDeleted(error: unknown): null {
  if (error instanceof NotFoundError) return null;
  throw error;
}
