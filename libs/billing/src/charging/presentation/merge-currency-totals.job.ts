import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { MergeCurrencyTotals } from '../application/merge-currency-totals';

@Every({ intervalMs: 10_000 })
export class MergeCurrencyTotalsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new MergeCurrencyTotals());
  }
}
