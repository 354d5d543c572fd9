import { CreateServing1798761600000 } from './1798761600000-create-serving';

export const migrations = [CreateServing1798761600000];
