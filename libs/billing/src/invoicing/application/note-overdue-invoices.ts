import { Clock, Outbox, Retryer, Transactor } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { fallingOverdue } from '../domain/changes';
import { InvoiceStore } from './invoice.store';

const BATCH_SIZE = 500;

/** Tells of a batch of invoices that have fallen overdue, each once, and says if more may wait. */
export class NoteOverdueInvoices extends Command<boolean> {}

@CommandHandler(NoteOverdueInvoices)
export class NoteOverdueInvoicesHandler implements ICommandHandler<NoteOverdueInvoices> {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly outbox: Outbox,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  execute(): Promise<boolean> {
    return this.retryer.run(() => this.transactor.run(() => this.note()), { idempotent: true });
  }

  private async note(): Promise<boolean> {
    const overdue = await this.invoices.takeNewlyOverdue(this.clock.now(), BATCH_SIZE);
    await this.outbox.record(overdue.map(fallingOverdue));
    return overdue.length === BATCH_SIZE;
  }
}
