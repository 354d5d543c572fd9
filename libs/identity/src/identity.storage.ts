import { ContextStorage, outboxTables } from '@adtill/platform';
import { migrations } from '@migrations/identity';
import { apiKeys } from './store/api-key.table';
import {
  attempts,
  failedSignIns,
  links,
  resetRequests,
  sessions,
  signInLinks,
  users,
} from './store/user.table';

export const outbox = outboxTables('identity');

export const identityStorage = new ContextStorage(
  'identity',
  [apiKeys, users, sessions, signInLinks, links, attempts, failedSignIns, resetRequests, ...outbox],
  migrations,
);
