import type { Provider } from '@nestjs/common';
import { ListReceiptsHandler } from '../application/receipts/list-receipts';
import { ReceiptStore } from '../application/receipts/receipt.store';
import { SettleReceiptsHandler } from '../application/receipts/settle-receipts';
import { WriteWithReceiptsHandler } from '../application/receipts/write-with-receipts';
import { PgReceiptStore } from '../store/receipts/pg-receipt.store';

export const receiptsProviders: Provider[] = [
  { provide: ReceiptStore, useClass: PgReceiptStore },
  ListReceiptsHandler,
  SettleReceiptsHandler,
  WriteWithReceiptsHandler,
];
