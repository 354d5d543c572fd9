import { CreateIdentity1798675200000 } from './1798675200000-create-identity';

export const migrations = [CreateIdentity1798675200000];
