import { fromDecimal, type AsValue, type Period } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { invoices } from '../../invoicing/store/invoice.table';
import type { Reconciliation } from '../application/books.store';
import { within } from './conditions';
import { ledgerTotalsQuery } from './sums.query';

export type ReconciliationRow = Record<keyof AsValue<Reconciliation>, string>;

export function reconciliationQuery(period: Period): Sql {
  return sql`
    SELECT currency, coalesce(net_sales, 0) AS net_sales, coalesce(rounding, 0) AS rounding,
      coalesce(at_start, 0) AS uninvoiced_at_start, coalesce(at_end, 0) AS uninvoiced_at_end, coalesce(income, 0) AS income
    FROM (
      SELECT currency, sum(opening) FILTER (WHERE account = 'uninvoiced') AS at_start,
        sum(opening + debit - credit) FILTER (WHERE account = 'uninvoiced') AS at_end,
        sum(credit - debit) FILTER (WHERE account IN ('revenue', 'discounts', 'rounding')) AS income
      FROM (${ledgerTotalsQuery(period)}) t GROUP BY currency) ledger
    FULL JOIN (
      SELECT currency, sum(CASE kind WHEN 'invoice' THEN subtotal ELSE -subtotal END) AS net_sales, sum(written_off) AS rounding
      FROM ${invoices} WHERE NOT opening AND ${within(sql`issued_on`, period)} GROUP BY currency) documents USING (currency)
    ORDER BY currency`;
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
