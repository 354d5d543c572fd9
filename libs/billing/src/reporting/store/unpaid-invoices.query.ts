import { fromDecimal, type Id } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import type { UnpaidInvoice } from '../../invoicing/domain/open-items';
import { dues, type DueRow } from '../../invoicing/store/due.table';
import { invoices, OLDEST_FIRST, type InvoiceRow } from '../../invoicing/store/invoice.table';

export type UnpaidInvoiceRow = Pick<
  InvoiceRow & DueRow,
  'id' | 'number' | 'month' | 'issued_on' | 'due_on' | 'total' | 'amount_due'
>;

export function unpaidInvoicesQuery(advertiserId: Id): Sql {
  return sql`
    SELECT id, number, month, issued_on, due_on, total, amount_due
    FROM ${invoices} i JOIN ${dues} d ON d.invoice_id = i.id
    WHERE d.advertiser_id = ${advertiserId} AND amount_due > 0 ORDER BY ${OLDEST_FIRST}`;
}

export function toUnpaidInvoice(row: UnpaidInvoiceRow): UnpaidInvoice {
  return {
    id: row.id,
    number: row.number,
    month: row.month,
    issuedOn: row.issued_on,
    dueOn: row.due_on,
    total: fromDecimal(row.total),
    amountDue: fromDecimal(row.amount_due),
  };
}
