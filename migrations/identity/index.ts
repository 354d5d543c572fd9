import { CreateIdentity1798675200000 } from './1798675200000-create-identity';
import { AddIdentitySubscriptions1798761600010 } from './1798761600010-add-subscriptions';
import { AddSignInLinks1798761600130 } from './1798761600130-add-sign-in-links';
import { CreateResetRequests1798761600135 } from './1798761600135-create-reset-requests';

export const migrations = [
  CreateIdentity1798675200000,
  AddIdentitySubscriptions1798761600010,
  AddSignInLinks1798761600130,
  CreateResetRequests1798761600135,
];
