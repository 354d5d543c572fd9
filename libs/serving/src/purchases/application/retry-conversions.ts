import { Clock, groupBy } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { nextRetryAt, type Conversion } from '../domain/conversion';
import { ConversionBiller } from './conversion-biller';
import { ConversionStore } from './conversion.store';

const CONVERSIONS_AT_ONCE = 100;

/** Bills the conversions that a crash, an outage or a locked account left behind. */
export class RetryConversions extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(RetryConversions)
export class RetryConversionsHandler implements ICommandHandler<RetryConversions> {
  constructor(
    private readonly conversions: ConversionStore,
    private readonly biller: ConversionBiller,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: RetryConversions): Promise<void> {
    let due: Conversion[];
    do {
      input.stopping.throwIfAborted();
      const now = this.clock.now();
      due = await this.conversions.takeDue(now, nextRetryAt(now), CONVERSIONS_AT_ONCE);
      // Each advertiser's go apart, so that one that fails keeps no other waiting for good.
      const groups = [...groupBy(due, ({ advertiserId }) => advertiserId).values()];
      const results = await Promise.allSettled(groups.map((group) => this.biller.bill(group)));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
    } while (due.length === CONVERSIONS_AT_ONCE);
  }
}
