import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Webhook } from '../../domain/webhook';
import { WebhookStore } from './webhook.store';

export class ListWebhooks extends Query<Page<Webhook>> {
  constructor(readonly input: PageRequest<Id>) {
    super();
  }
}

@QueryHandler(ListWebhooks)
export class ListWebhooksHandler implements IQueryHandler<ListWebhooks> {
  constructor(private readonly webhooks: WebhookStore) {}

  execute({ input }: ListWebhooks): Promise<Page<Webhook>> {
    return this.webhooks.list(input);
  }
}
