import { UnavailableError } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Receipt } from '../../billing.port';
import { ReceiptStore } from './receipt.store';

export interface WriteWithReceiptsInput {
  readonly receipts: readonly Receipt[];
  /** Runs another use case, which joins this transaction. */
  readonly write: () => Promise<unknown>;
}

/** The receipts commit with the write, so there is never one without the other. */
export class WriteWithReceipts extends Command<unknown> {
  constructor(readonly input: WriteWithReceiptsInput) {
    super();
  }
}

@CommandHandler(WriteWithReceipts)
export class WriteWithReceiptsHandler implements ICommandHandler<WriteWithReceipts> {
  constructor(private readonly receipts: ReceiptStore) {}

  @Transactional({ idempotent: true })
  async execute({ input }: WriteWithReceipts): Promise<unknown> {
    const { receipts, write } = input;
    const result = await write();
    for (const receipt of receipts) {
      // A call that was held up on its way must not undo one that has been confirmed since.
      if (!(await this.receipts.keep(receipt)))
        throw new UnavailableError('contention', 'A later change has overtaken this one');
    }
    return result;
  }
}
