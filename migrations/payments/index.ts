import { CreatePayments1798761600100 } from './1798761600100-create-payments';

export const migrations = [CreatePayments1798761600100];
