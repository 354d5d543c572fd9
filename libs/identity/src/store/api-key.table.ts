import { Table } from '@adtill/platform';
import type { ApiKey } from '../domain/api-key';

export type ApiKeyRow = ApiKey & { revokedAt: Date | null };

export const apiKeys = new Table<ApiKeyRow>('identity', 'api_keys', {
  columns: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    role: { type: 'text' },
    advertiserId: { name: 'advertiser_id', type: 'uuid', nullable: true },
    secretHash: { name: 'secret_hash', type: 'text' },
    hint: { type: 'text' },
    createdAt: { name: 'created_at', type: 'timestamptz' },
    revokedAt: { name: 'revoked_at', type: 'timestamptz', nullable: true, select: false },
  },
  indices: [{ name: 'api_keys_secret_hash', columns: ['secretHash'], unique: true }],
});
