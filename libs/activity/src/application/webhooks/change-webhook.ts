import { Outbox, Retryer, Transactor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  reviseWebhook,
  webhookChange,
  webhookValues,
  type Webhook,
  type WebhookPatch,
} from '../../domain/webhook';
import { WebhookSender } from './webhook-sender';
import { WebhookStore } from './webhook.store';

export class ChangeWebhook extends Command<Webhook> {
  constructor(readonly input: { readonly id: Id; readonly patch: WebhookPatch }) {
    super();
  }
}

@CommandHandler(ChangeWebhook)
export class ChangeWebhookHandler implements ICommandHandler<ChangeWebhook> {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly sender: WebhookSender,
    private readonly outbox: Outbox,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
  ) {}

  execute({ input }: ChangeWebhook): Promise<Webhook> {
    return this.retryer.run(() => this.transactor.run(() => this.change(input)), {
      idempotent: true,
    });
  }

  private async change({ id, patch }: ChangeWebhook['input']): Promise<Webhook> {
    const present = await this.webhooks.lock(id);
    const revised = reviseWebhook(present, patch);
    const isMoved = revised.url !== present.url;
    if (isMoved) this.sender.checkAddress(revised.url);
    await this.webhooks.update(revised);
    await this.outbox.record(
      webhookChange('changed', revised, {
        before: webhookValues(present),
        after: { ...webhookValues(revised), ...(isMoved && { url_changed: true }) },
      }),
    );
    return revised;
  }
}
