import { aboutImport, IdGenerator, Outbox, type ImportRun } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { FileImported } from '../../catalog.events';

export class RecordImport extends Command<void> {
  constructor(readonly run: ImportRun) {
    super();
  }
}

@CommandHandler(RecordImport)
export class RecordImportHandler implements ICommandHandler<RecordImport> {
  constructor(
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
  ) {}

  @Transactional()
  async execute({ run }: RecordImport): Promise<void> {
    await this.outbox.record(FileImported.create(aboutImport(this.ids.next(), run)));
  }
}
