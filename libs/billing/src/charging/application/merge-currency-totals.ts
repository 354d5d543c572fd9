import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CurrencyTotalsStore } from './currency-totals.store';

/** Keeps reports quick. It changes no figure. */
export class MergeCurrencyTotals extends Command<void> {}

@CommandHandler(MergeCurrencyTotals)
export class MergeCurrencyTotalsHandler implements ICommandHandler<MergeCurrencyTotals> {
  constructor(private readonly totals: CurrencyTotalsStore) {}

  @Transactional({ idempotent: true })
  execute(): Promise<void> {
    return this.totals.merge();
  }
}
