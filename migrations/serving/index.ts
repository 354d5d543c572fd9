import { CreateServing1798761600000 } from './1798761600000-create-serving';
import { AddPurchases1798761600070 } from './1798761600070-add-purchases';

export const migrations = [CreateServing1798761600000, AddPurchases1798761600070];
