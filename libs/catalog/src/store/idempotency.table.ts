import { Table } from '@adtill/platform';

export interface IdempotencyRow {
  actor: string;
  route: string;
  key: string;
  fingerprint: string;
  /** Null only inside the transaction that claimed the key. */
  answer: object | null;
  created_at: Date;
}

export const idempotencyKeys = new Table<IdempotencyRow>('catalog', 'idempotency_keys', {
  columns: {
    actor: { type: 'text', primary: true },
    route: { type: 'text', primary: true },
    key: { type: 'text', primary: true },
    fingerprint: { type: 'text' },
    answer: { type: 'json', nullable: true },
    created_at: { type: 'timestamptz' },
  },
  indices: [{ name: 'idempotency_keys_age', columns: ['created_at'] }],
});
