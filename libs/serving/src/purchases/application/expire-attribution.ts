import { Clock } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AttributionWindow } from '../../domain/attribution-window';
import { ClickStore } from './click.store';
import { PurchaseStore } from './purchase.store';

const ROWS_AT_ONCE = 10_000;

/** Removes the visitors' hashes of the clicks and orders that have left the attribution window. */
export class ExpireAttribution extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(ExpireAttribution)
export class ExpireAttributionHandler implements ICommandHandler<ExpireAttribution> {
  constructor(
    private readonly clicks: ClickStore,
    private readonly purchases: PurchaseStore,
    private readonly window: AttributionWindow,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ExpireAttribution): Promise<void> {
    const start = this.window.startBefore(this.clock.now());
    let most: number;
    do {
      input.stopping.throwIfAborted();
      most = Math.max(
        await this.clicks.removeBefore(start, ROWS_AT_ONCE),
        await this.purchases.forgetVisitorsBefore(start, ROWS_AT_ONCE),
      );
    } while (most === ROWS_AT_ONCE);
  }
}
