import { CreateBilling1798675200000 } from './1798675200000-create-billing';
import { CreateFinance1798675200001 } from './1798675200001-create-finance';

export const migrations = [CreateBilling1798675200000, CreateFinance1798675200001];
