import { Clock } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { DeliveryStore } from './delivery.store';

const KEEP_LOG_MS = 30 * 86_400_000;

/** Frees what a process had claimed when it died, and shortens the log. */
export class CleanUpDeliveries extends Command<void> {}

@CommandHandler(CleanUpDeliveries)
export class CleanUpDeliveriesHandler implements ICommandHandler<CleanUpDeliveries> {
  constructor(
    private readonly deliveries: DeliveryStore,
    private readonly clock: Clock,
  ) {}

  async execute(): Promise<void> {
    await this.releaseClaims();
    await this.deliveries.forgetFinishedBefore(new Date(this.clock.now().getTime() - KEEP_LOG_MS));
  }

  @Transactional()
  private releaseClaims(): Promise<void> {
    return this.deliveries.releaseLapsedClaims();
  }
}
