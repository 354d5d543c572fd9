import { CreatePayments1798761600000 } from './1798761600000-create-payments';

export const migrations = [CreatePayments1798761600000];
