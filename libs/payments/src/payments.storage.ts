import { ContextStorage } from '@adtill/platform';
import { migrations } from '@migrations/payments';
import { bankTables } from './bank/store/bank.tables';
import { autoTopUps, cardPayments, installation, savedCards } from './cards/store/card.table';
import { outbox } from './outbox.module';

export const paymentsStorage = new ContextStorage(
  'payments',
  [installation, cardPayments, savedCards, autoTopUps, ...bankTables, ...outbox],
  migrations,
);
