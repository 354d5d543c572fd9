import { assertVersion, Outbox, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { WebhookChanged } from '../../activity.events';
import {
  aboutWebhook,
  reviseWebhook,
  webhookValues,
  type Webhook,
  type WebhookPatch,
} from '../../domain/webhook';
import { WebhookSender } from './webhook-sender';
import { WebhookStore } from './webhook.store';

export class ChangeWebhook extends Command<Webhook> {
  constructor(
    readonly input: {
      readonly id: Id;
      readonly patch: WebhookPatch;
      readonly expected: ExpectedVersions;
    },
  ) {
    super();
  }
}

@CommandHandler(ChangeWebhook)
export class ChangeWebhookHandler implements ICommandHandler<ChangeWebhook> {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly sender: WebhookSender,
    private readonly outbox: Outbox,
  ) {}

  @Transactional()
  async execute({ input }: ChangeWebhook): Promise<Webhook> {
    const { id, patch, expected } = input;
    const present = await this.webhooks.lock(id);
    assertVersion('webhook', present.version, expected);
    const revised = reviseWebhook(present, patch);
    const isMoved = revised.url !== present.url;
    if (isMoved) this.sender.checkAddress(revised.url);
    await this.webhooks.update(revised);
    await this.outbox.record(
      WebhookChanged.create({
        ...aboutWebhook(revised),
        before: webhookValues(present),
        after: { ...webhookValues(revised), ...(isMoved && { url_changed: true }) },
      }),
    );
    return revised;
  }
}
