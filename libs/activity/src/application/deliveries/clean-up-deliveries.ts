import { Clock, DAY_MS } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { DeliveryStore } from './delivery.store';

const KEEP_LOG_MS = 30 * DAY_MS;
const ROWS_AT_ONCE = 5_000;

/** Removes what has been finished for long from the log. */
export class CleanUpDeliveries extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(CleanUpDeliveries)
export class CleanUpDeliveriesHandler implements ICommandHandler<CleanUpDeliveries> {
  constructor(
    private readonly deliveries: DeliveryStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: CleanUpDeliveries): Promise<void> {
    const start = new Date(this.clock.now().getTime() - KEEP_LOG_MS);
    do input.stopping.throwIfAborted();
    while ((await this.deliveries.forgetFinishedBefore(start, ROWS_AT_ONCE)) === ROWS_AT_ONCE);
  }
}
