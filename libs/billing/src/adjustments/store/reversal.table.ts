import { fromDecimal, toValues, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import { accounts } from '../../ledger/store/account.table';
import type { Reversal } from '../domain/reversal';
import type { KeptSelection } from '../domain/selection';

export interface ReversalRow {
  id: Id;
  advertiser_id: Id;
  reference: string;
  reason: string;
  selection: KeptSelection;
  event_count: string;
  amount: string;
  promo: string;
  returned: string;
  credit_note_ids: Id[];
  last_invoice_counter: number;
  created_at: Date;
}

export const reversals = new Table<ReversalRow>('billing', 'reversals', {
  columns: {
    id: { type: 'uuid', primary: true },
    advertiser_id: { type: 'uuid', foreignKey: { target: accounts.entityName } },
    reference: { type: 'text' },
    reason: { type: 'text' },
    selection: { type: 'jsonb' },
    event_count: { type: 'bigint' },
    amount: { type: 'numeric' },
    promo: { type: 'numeric' },
    returned: { type: 'numeric' },
    credit_note_ids: { type: 'uuid', array: true },
    last_invoice_counter: { type: 'integer' },
    created_at: { type: 'timestamptz' },
  },
  indices: [{ name: 'reversals_reference', columns: ['advertiser_id', 'reference'], unique: true }],
});

interface ReversedEventRow {
  advertiser_id: Id;
  packed_id: Buffer;
  reversal_id: Id;
}

/**
 * Marks events as reversed, because their own rows never change. The key allows one reversal each.
 * A mark may name an unfinished reversal, and its event is then still billed.
 */
export const reversedEvents = new Table<ReversedEventRow>('billing', 'reversed_events', {
  distributedBy: 'advertiser_id',
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    packed_id: { type: 'bytea', primary: true },
    reversal_id: { type: 'uuid' },
  },
});

export function toReversalRow({ selection, createdAt, ...reversal }: Reversal): ReversalRow {
  return {
    ...toValues(reversal),
    selection,
    event_count: String(reversal.eventCount),
    created_at: createdAt,
  };
}

export function toReversal(row: ReversalRow): Reversal {
  return {
    id: row.id,
    advertiserId: row.advertiser_id,
    reference: row.reference,
    reason: row.reason,
    selection: row.selection,
    eventCount: Number(row.event_count),
    amount: fromDecimal(row.amount),
    promo: fromDecimal(row.promo),
    returned: fromDecimal(row.returned),
    creditNoteIds: row.credit_note_ids,
    lastInvoiceCounter: row.last_invoice_counter,
    createdAt: row.created_at,
  };
}
