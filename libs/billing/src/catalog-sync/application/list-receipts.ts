import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Receipt, ReceiptFilter } from '../../catalog-sync.port';
import { ReceiptStore } from './receipt.store';

export class ListReceipts extends Query<Receipt[]> {
  constructor(readonly input: ReceiptFilter) {
    super();
  }
}

@QueryHandler(ListReceipts)
export class ListReceiptsHandler implements IQueryHandler<ListReceipts> {
  constructor(private readonly receipts: ReceiptStore) {}

  execute({ input }: ListReceipts): Promise<Receipt[]> {
    return this.receipts.listOpen(input);
  }
}
