import type { Id, Role } from '@adtill/kernel';
import { Table } from '@adtill/platform';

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
