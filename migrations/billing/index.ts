import { CreateBilling1798675200000 } from './1798675200000-create-billing';

export const migrations = [CreateBilling1798675200000];
