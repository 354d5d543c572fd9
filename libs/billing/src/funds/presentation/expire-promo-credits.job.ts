import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ExpirePromoCredits } from '../application/expire-promo-credits';

@Every({ intervalMs: 15 * 60_000 })
export class ExpirePromoCreditsJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new ExpirePromoCredits());
  }
}
