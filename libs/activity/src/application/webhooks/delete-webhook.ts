import { assertVersion, Outbox, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { WebhookDeleted } from '../../activity.events';
import { aboutWebhook, webhookValues } from '../../domain/webhook';
import { WebhookStore } from './webhook.store';

export class DeleteWebhook extends Command<void> {
  constructor(readonly input: { readonly id: Id; readonly expected: ExpectedVersions }) {
    super();
  }
}

@CommandHandler(DeleteWebhook)
export class DeleteWebhookHandler implements ICommandHandler<DeleteWebhook> {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly outbox: Outbox,
  ) {}

  @Transactional()
  async execute({ input }: DeleteWebhook): Promise<void> {
    const { id } = input;
    const webhook = await this.webhooks.lock(id);
    assertVersion('webhook', webhook.version, input.expected);
    await this.webhooks.remove(id);
    await this.outbox.record(
      WebhookDeleted.create({ ...aboutWebhook(webhook), before: webhookValues(webhook) }),
    );
  }
}
