import type { Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';

interface ReceiptRow {
  subject_id: Id;
  id: Id;
  /** Null once it is settled. The row stays, to refuse a call that comes late. */
  note: string | null;
}

export const receipts = new Table<ReceiptRow>('billing', 'receipts', {
  columns: {
    subject_id: { type: 'uuid', primary: true },
    id: { type: 'uuid' },
    note: { type: 'text', nullable: true },
  },
  indices: [{ name: 'receipts_open', columns: ['id'], where: 'note IS NOT NULL' }],
});
