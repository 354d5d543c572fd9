import type { Day, Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import { accounts } from '../../ledger/store/account.table';
import type { WriteBackCause, WriteOffKind } from '../domain/write-off';

export interface WriteOffRow {
  advertiser_id: Id;
  id: Id;
  invoice_id: Id;
  kind: WriteOffKind;
  reference: string;
  reason: string;
  amount: string;
  date: Day;
  posting_number: string;
  created_at: Date;
}

export const writeOffs = new Table<WriteOffRow>('billing', 'write_offs', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true, foreignKey: { target: accounts.entityName } },
    id: { type: 'uuid', primary: true },
    invoice_id: { type: 'uuid' },
    kind: { type: 'text' },
    reference: { type: 'text' },
    reason: { type: 'text' },
    amount: { type: 'numeric' },
    date: { type: 'date' },
    posting_number: { type: 'bigint' },
    created_at: { type: 'timestamptz' },
  },
  indices: [
    { name: 'write_offs_reference', columns: ['advertiser_id', 'reference'], unique: true },
  ],
});

export interface WriteBackRow {
  advertiser_id: Id;
  posting_number: string;
  write_off_id: Id;
  cause: WriteBackCause;
  cause_id: Id | null;
  reason: string | null;
  amount: string;
  date: Day;
}

export const writeBacks = new Table<WriteBackRow>('billing', 'write_backs', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true, foreignKey: { target: accounts.entityName } },
    posting_number: { type: 'bigint', primary: true },
    write_off_id: { type: 'uuid' },
    cause: { type: 'text' },
    cause_id: { type: 'uuid', nullable: true },
    reason: { type: 'text', nullable: true },
    amount: { type: 'numeric' },
    date: { type: 'date' },
  },
});
