import { ContextStorage } from '@adtill/platform';
import { migrations } from '@migrations/payments';
import { outbox } from './outbox.module';

export const paymentsStorage = new ContextStorage('payments', [...outbox], migrations);
