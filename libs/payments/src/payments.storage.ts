import { ContextStorage } from '@adtill/platform';
import { migrations } from '@migrations/payments';
import { bankTables } from './bank/store/bank.tables';
import { outbox } from './outbox.module';

export const paymentsStorage = new ContextStorage(
  'payments',
  [...outbox, ...bankTables],
  migrations,
);
