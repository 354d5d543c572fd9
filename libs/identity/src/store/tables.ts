import type { Id, Role } from '@adtill/kernel';
import { ContextStorage, outboxTable, Table } from '@adtill/platform';
import { migrations } from '@migrations/identity';
import { attempts, links, sessions, users } from './user.tables';

export interface ApiKeyRow {
  id: Id;
  name: string;
  role: Role;
  advertiser_id: Id | null;
  secret_hash: string;
  hint: string;
  created_at: Date;
  revoked_at: Date | null;
}

export const apiKeys = new Table<ApiKeyRow>('identity', 'api_keys', {
  columns: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    role: { type: 'text' },
    advertiser_id: { type: 'uuid', nullable: true },
    secret_hash: { type: 'text' },
    hint: { type: 'text' },
    created_at: { type: 'timestamptz' },
    revoked_at: { type: 'timestamptz', nullable: true },
  },
  indices: [{ name: 'api_keys_secret_hash', columns: ['secret_hash'], unique: true }],
});

export const outbox = outboxTable('identity');

export const identityStorage = new ContextStorage(
  'identity',
  [apiKeys, users, sessions, links, attempts, outbox],
  migrations,
);
