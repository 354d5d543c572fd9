import { CreateIdentity1798675200000 } from './1798675200000-create-identity';
import { AddIdentitySubscriptions1798761600010 } from './1798761600010-add-subscriptions';
import { AddSignInLinks1798761600130 } from './1798761600130-add-sign-in-links';
import { CreateResetRequests1798761600135 } from './1798761600135-create-reset-requests';
import { AddUserVersions1798761600195 } from './1798761600195-add-user-versions';
import { CreateFailedSignIns1798761600196 } from './1798761600196-create-failed-sign-ins';

export const migrations = [
  CreateIdentity1798675200000,
  AddIdentitySubscriptions1798761600010,
  AddSignInLinks1798761600130,
  CreateResetRequests1798761600135,
  AddUserVersions1798761600195,
  CreateFailedSignIns1798761600196,
];
