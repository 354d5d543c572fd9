import { Calendar, fromDecimal, required, type Day } from '@adtill/kernel';
import { sql } from '@adtill/platform';
import { invoices } from '../../invoicing/store/invoice.table';
import { accounts } from '../../ledger/store/account.table';
import { movements, type MovementRow } from '../../ledger/store/movement.table';
import type { OpeningItem } from '../domain/opening-item';

export interface OpeningItemRow extends MovementRow {
  currency: string;
  time_zone: string;
  due_on: Day | null;
  void_number: string | null;
  voided_at: Date | null;
  void_reason: string | null;
}

/** Each opening movement, with its void and its invoice's due date. */
export const OPENING_ITEMS = sql`
  SELECT m.*, a.currency, a.time_zone, i.due_on, v.posting_number AS void_number, v.created_at AS voided_at, v.note AS void_reason
  FROM ${movements} m JOIN ${accounts} a USING (advertiser_id)
  LEFT JOIN ${invoices} i ON i.id = m.invoice_id
  LEFT JOIN ${movements} v
    ON (v.advertiser_id, v.kind, v.reference, v.reference_use) = (m.advertiser_id, m.kind || '_void', m.reference, m.reference_use)
  WHERE m.kind IN ('opening_funds', 'opening_invoice')`;

export function toOpeningItem(row: OpeningItemRow): OpeningItem {
  const { id, currency, date } = row;
  return {
    id,
    advertiserId: row.advertiser_id,
    currency,
    date,
    amount: fromDecimal(row.amount),
    invoice: row.invoice_id && {
      id: row.invoice_id,
      number: row.reference,
      issuedOn: date,
      dueOn: required(row.due_on, 'a due date'),
    },
    createdAt: row.created_at,
    voided: row.voided_at && {
      on: Calendar.of(row.time_zone).dayOf(row.voided_at),
      reason: required(row.void_reason, 'a reason'),
    },
  };
}
