import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { NoteOverdueInvoices } from '../application/note-overdue-invoices';

@Every({ intervalMs: 60_000 })
export class NoteOverdueInvoicesJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  async run(stopping: AbortSignal): Promise<void> {
    while (await this.commands.execute(new NoteOverdueInvoices())) stopping.throwIfAborted();
  }
}
