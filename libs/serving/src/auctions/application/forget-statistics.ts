import { addDays, Clock } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { KEPT_DAYS } from '../domain/statistics';
import { StatisticsStore } from './statistics.store';

export class ForgetStatistics extends Command<void> {
  constructor(readonly input: { readonly stopping?: AbortSignal }) {
    super();
  }
}

@CommandHandler(ForgetStatistics)
export class ForgetStatisticsHandler implements ICommandHandler<ForgetStatistics> {
  constructor(
    private readonly store: StatisticsStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input: { stopping } }: ForgetStatistics): Promise<void> {
    const firstKept = addDays(this.clock.now().toISOString().slice(0, 10), -KEPT_DAYS);
    while (await this.store.removeSomeBefore(firstKept)) stopping?.throwIfAborted();
  }
}
