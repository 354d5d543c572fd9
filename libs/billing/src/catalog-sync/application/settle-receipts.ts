import type { Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ReceiptStore } from './receipt.store';

export class SettleReceipts extends Command<void> {
  constructor(readonly input: { readonly ids: readonly Id[] }) {
    super();
  }
}

@CommandHandler(SettleReceipts)
export class SettleReceiptsHandler implements ICommandHandler<SettleReceipts> {
  constructor(private readonly receipts: ReceiptStore) {}

  execute({ input }: SettleReceipts): Promise<void> {
    return this.receipts.settle(input.ids);
  }
}
