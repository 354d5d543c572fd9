import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { delayedTo, type Delivery, type DeliveryStatus } from '../../domain/delivery';
import { WebhookStore } from '../webhooks/webhook.store';
import { DeliveryStore } from './delivery.store';

export class ListDeliveries extends Query<Page<Delivery>> {
  constructor(
    readonly input: {
      readonly webhookId: Id;
      readonly status: DeliveryStatus | null;
      readonly page: PageRequest<Id>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListDeliveries)
export class ListDeliveriesHandler implements IQueryHandler<ListDeliveries> {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly deliveries: DeliveryStore,
  ) {}

  async execute({ input }: ListDeliveries): Promise<Page<Delivery>> {
    const { id, pausedUntil } = await this.webhooks.get(input.webhookId);
    const page = await this.deliveries.list(id, input.status, input.page);
    return { ...page, items: page.items.map((delivery) => delayedTo(pausedUntil, delivery)) };
  }
}
