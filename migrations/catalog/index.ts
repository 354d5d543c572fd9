import { CreateCatalog1798675200000 } from './1798675200000-create-catalog';

export const migrations = [CreateCatalog1798675200000];
