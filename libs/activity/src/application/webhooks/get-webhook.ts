import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Webhook } from '../../domain/webhook';
import { WebhookStore } from './webhook.store';

export class GetWebhook extends Query<Webhook> {
  constructor(readonly input: { readonly id: Id }) {
    super();
  }
}

@QueryHandler(GetWebhook)
export class GetWebhookHandler implements IQueryHandler<GetWebhook> {
  constructor(private readonly webhooks: WebhookStore) {}

  execute({ input }: GetWebhook): Promise<Webhook> {
    return this.webhooks.get(input.id);
  }
}
