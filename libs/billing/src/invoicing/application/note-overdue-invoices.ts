import { Clock, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { fallingOverdue } from '../domain/event-builders';
import { InvoiceStore } from './invoice.store';

const BATCH_SIZE = 500;

/**
 * Announces a batch of invoices that have become overdue, each once. Returns whether more may be
 * left.
 */
export class NoteOverdueInvoices extends Command<boolean> {}

@CommandHandler(NoteOverdueInvoices)
export class NoteOverdueInvoicesHandler implements ICommandHandler<NoteOverdueInvoices> {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute(): Promise<boolean> {
    const overdue = await this.invoices.takeNewlyOverdue(this.clock.now(), BATCH_SIZE);
    await this.outbox.record(overdue.map(fallingOverdue));
    return overdue.length === BATCH_SIZE;
  }
}
