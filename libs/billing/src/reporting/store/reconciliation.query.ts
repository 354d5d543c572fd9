import { fromDecimal, type AsValue, type Period } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { invoices } from '../../invoicing/store/invoice.table';
import { AWAIT_INVOICE } from '../../ledger/domain/account';
import { accounts } from '../../ledger/store/account.table';
import { readablePostings } from '../../ledger/store/posting.table';
import type { Reconciliation } from '../application/books.store';
import { within } from './conditions';

export type ReconciliationRow = Record<keyof AsValue<Reconciliation>, string>;

/**
 * What each posting and document adds to the figures. A first invoice takes from `uninvoiced` its
 * subtotal and the fractions that it rounded away, which are its `write_off` postings less the
 * unit that was not charged.
 */
export const CHANGES = sql`
  SELECT advertiser_id, counts_on AS day, 0 AS net_sales, 0 AS rounding, -(revenue + discounts + rounding) AS income,
    CASE WHEN kind = ANY(${AWAIT_INVOICE}) THEN -revenue WHEN kind = 'write_off' THEN receivable ELSE 0 END AS uninvoiced
  FROM ${readablePostings} postings
  UNION ALL
  SELECT advertiser_id, issued_on, CASE kind WHEN 'invoice' THEN subtotal ELSE -subtotal END, written_off, 0,
    CASE WHEN kind = 'invoice' AND original_id IS NULL THEN written_off - subtotal ELSE 0 END
  FROM ${invoices} WHERE NOT opening`;

export function reconciliationQuery({ from, to }: Period): Sql {
  const isInside = within(sql`day`, { from, to: null });
  return sql`
    SELECT currency,
      coalesce(sum(net_sales) FILTER (WHERE ${isInside}), 0) AS net_sales,
      coalesce(sum(c.uninvoiced) FILTER (WHERE NOT (${isInside})), 0) AS uninvoiced_at_start,
      sum(c.uninvoiced) AS uninvoiced_at_end,
      coalesce(sum(rounding) FILTER (WHERE ${isInside}), 0) AS rounding,
      coalesce(sum(income) FILTER (WHERE ${isInside}), 0) AS income
    FROM (${CHANGES}) c JOIN ${accounts} USING (advertiser_id)
    WHERE ${within(sql`day`, { from: null, to })}
    GROUP BY currency ORDER BY currency`;
}

export function toReconciliation(row: ReconciliationRow): Reconciliation {
  return {
    currency: row.currency,
    netSales: fromDecimal(row.net_sales),
    uninvoicedAtStart: fromDecimal(row.uninvoiced_at_start),
    uninvoicedAtEnd: fromDecimal(row.uninvoiced_at_end),
    rounding: fromDecimal(row.rounding),
    income: fromDecimal(row.income),
  };
}
