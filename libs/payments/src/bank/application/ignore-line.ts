import { Clock, optional, Outbox, parseField, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BankLineIgnored } from '../../payments.events';
import { ignored, parseNote, type BankLine } from '../domain/bank-line';
import { lineChange } from '../domain/event-builders';
import { BankStore } from './bank.store';

export class IgnoreLine extends Command<BankLine> {
  constructor(readonly input: { readonly id: Id; readonly reason: string | null }) {
    super();
  }
}

@CommandHandler(IgnoreLine)
export class IgnoreLineHandler implements ICommandHandler<IgnoreLine> {
  constructor(
    private readonly store: BankStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: IgnoreLine): Promise<BankLine> {
    const note = optional(input.reason, (reason) => parseField('reason', reason, parseNote));
    const before = await this.store.lock(input.id);
    const after = ignored(before, note, this.clock.now());
    await this.store.save(after);
    await this.outbox.record(lineChange(BankLineIgnored, before, after));
    return after;
  }
}
