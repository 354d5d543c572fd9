import { Clock, Outbox, parseField, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BankLineReopened } from '../../payments.events';
import { parseNote, reopened, type BankLine } from '../domain/bank-line';
import { lineChange } from '../domain/event-builders';
import { BankStore } from './bank.store';
import { LineSettler } from './line-settler';

/** Puts a line that was booked or ignored by mistake back on the list. */
export class ReopenLine extends Command<BankLine> {
  constructor(readonly input: { readonly id: Id; readonly reason: string }) {
    super();
  }
}

@CommandHandler(ReopenLine)
export class ReopenLineHandler implements ICommandHandler<ReopenLine> {
  constructor(
    private readonly store: BankStore,
    private readonly settler: LineSettler,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ReopenLine): Promise<BankLine> {
    await this.reopen({ id: input.id, note: parseField('reason', input.reason, parseNote) });
    await this.settler.settle(input.id);
    return this.store.get(input.id);
  }

  @Transactional({ idempotent: true })
  private async reopen({ id, note }: { id: Id; note: string }): Promise<void> {
    const before = await this.store.lock(id);
    const after = reopened(before, note, this.clock.now());
    await this.store.save(after);
    await this.outbox.record(lineChange(BankLineReopened, before, after));
  }
}
