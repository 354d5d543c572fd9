import { CreatePayments1798761600100 } from './1798761600100-create-payments';
import { AddCards1798761600101 } from './1798761600101-add-cards';

export const migrations = [CreatePayments1798761600100, AddCards1798761600101];
