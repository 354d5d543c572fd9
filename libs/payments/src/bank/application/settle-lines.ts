import { Clock } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BankStore } from './bank.store';
import { LineSettler } from './line-settler';

/** How long the request that made a line's parts may go on booking them, under its caller's name. */
export const REQUEST_WAIT_MS = 20_000;

/** Finishes the lines that a crash, an outage or a long statement has left. */
export class SettleLines extends Command<void> {
  constructor(readonly input: { readonly stopping?: AbortSignal }) {
    super();
  }
}

@CommandHandler(SettleLines)
export class SettleLinesHandler implements ICommandHandler<SettleLines> {
  constructor(
    private readonly store: BankStore,
    private readonly settler: LineSettler,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: SettleLines): Promise<void> {
    const since = new Date(this.clock.now().getTime() - REQUEST_WAIT_MS);
    await this.settler.settleAll(await this.store.unsettledIds(since), Infinity, input.stopping);
  }
}
