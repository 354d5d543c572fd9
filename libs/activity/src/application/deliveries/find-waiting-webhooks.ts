import { Clock, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { DeliveryStore } from './delivery.store';

export class FindWaitingWebhooks extends Query<Id[]> {}

@QueryHandler(FindWaitingWebhooks)
export class FindWaitingWebhooksHandler implements IQueryHandler<FindWaitingWebhooks> {
  constructor(
    private readonly deliveries: DeliveryStore,
    private readonly clock: Clock,
  ) {}

  execute(): Promise<Id[]> {
    return this.deliveries.waitingWebhooks(this.clock.now());
  }
}
