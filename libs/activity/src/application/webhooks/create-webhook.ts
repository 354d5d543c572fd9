import { Clock, IdGenerator, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { WebhookCreated } from '../../activity.events';
import {
  aboutWebhook,
  checkRoomForWebhook,
  createWebhook,
  webhookValues,
  type Webhook,
  type WebhookPatch,
} from '../../domain/webhook';
import { WebhookSender } from './webhook-sender';
import { WebhookStore } from './webhook.store';

export class CreateWebhook extends Command<Webhook> {
  constructor(readonly input: WebhookPatch & { readonly id: Id | null; readonly url: string }) {
    super();
  }
}

@CommandHandler(CreateWebhook)
export class CreateWebhookHandler implements ICommandHandler<CreateWebhook> {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly sender: WebhookSender,
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: CreateWebhook): Promise<Webhook> {
    const webhook = createWebhook(
      input.id ?? this.ids.next(),
      input,
      this.sender.newSecret(),
      this.clock.now(),
    );
    this.sender.checkAddress(webhook.url);
    await this.add(webhook);
    return webhook;
  }

  @Transactional()
  private async add(webhook: Webhook): Promise<void> {
    checkRoomForWebhook(await this.webhooks.lockAndCount());
    await this.webhooks.add(webhook);
    await this.outbox.record(
      WebhookCreated.create({ ...aboutWebhook(webhook), after: webhookValues(webhook) }),
    );
  }
}
