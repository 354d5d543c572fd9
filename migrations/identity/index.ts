import { CreateIdentity1798675200000 } from './1798675200000-create-identity';
import { AddIdentitySubscriptions1798761600001 } from './1798761600001-add-subscriptions';
import { ExtendSignIn1798761600002 } from './1798761600002-extend-sign-in';

export const migrations = [
  CreateIdentity1798675200000,
  AddIdentitySubscriptions1798761600001,
  ExtendSignIn1798761600002,
];
