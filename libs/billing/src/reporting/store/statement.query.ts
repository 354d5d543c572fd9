import { fromDecimal, optional, required, type Day, type Id } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { invoices } from '../../invoicing/store/invoice.table';
import { accounts } from '../../ledger/store/account.table';
import { readablePostings } from '../../ledger/store/posting.table';
import {
  type StatementKind,
  type StatementLine,
  type StatementQuestion,
} from '../application/books.store';
import { within } from './conditions';
import { CHANGES } from './reconciliation.query';

export interface StatementRow {
  date: Day | null;
  kind: StatementKind;
  reference: string | null;
  campaign_id: Id | null;
  campaign_name: string | null;
  currency: string;
  amount: string;
  balance: string;
  promo: string;
  promo_balance: string;
  uninvoiced: string | null;
  invoice_id: Id | null;
  invoice_total: string | null;
}

/** One query reads both the balances and the movements, so that they are of the same moment. */
export function statementQuery({ advertiserId, period, withInvoices }: StatementQuestion): Sql {
  return sql`
    WITH uninvoiced AS (
      SELECT coalesce(sum(uninvoiced) FILTER (WHERE day < ${period.from}), 0) AS at_start,
        coalesce(sum(uninvoiced), 0) AS at_end
      FROM (${CHANGES}) c
      WHERE advertiser_id = ${advertiserId} AND ${within(sql`day`, { from: null, to: period.to })}),
    lines AS (
      SELECT 1 AS part, ${period.from}::date AS date, 0::bigint AS number, 'opening_balance' AS kind,
        NULL::text AS reference, NULL::uuid AS campaign_id, NULL::uuid AS invoice_id,
        coalesce(-sum(receivable), 0) AS amount, coalesce(-sum(promo_credit), 0) AS promo
      FROM ${readablePostings} postings WHERE advertiser_id = ${advertiserId} AND counts_on < ${period.from}
      UNION ALL
      SELECT 2, counts_on, min(number), kind, CASE WHEN kind <> 'charge' THEN reference END, campaign_id, NULL,
        -sum(receivable), -sum(promo_credit)
      FROM ${readablePostings} postings WHERE advertiser_id = ${advertiserId} AND ${within(sql`counts_on`, period)}
      GROUP BY 2, 4, 5, 6, CASE WHEN kind <> 'charge' THEN number END
      HAVING sum(receivable) <> 0 OR sum(promo_credit) <> 0
      UNION ALL
      SELECT 2, issued_on, NULL, 'invoice', number, NULL, id, 0, 0 FROM ${invoices}
      WHERE ${withInvoices} AND advertiser_id = ${advertiserId} AND kind = 'invoice' AND NOT opening
        AND ${within(sql`issued_on`, period)}
      UNION ALL
      SELECT 3, ${period.to}::date, 0, 'closing_balance', NULL, NULL, NULL, 0, 0)
    SELECT date, kind, reference, l.campaign_id, t.name AS campaign_name,
      (SELECT currency FROM ${accounts} WHERE advertiser_id = ${advertiserId}),
      CASE part WHEN 2 THEN amount ELSE 0 END AS amount, sum(amount) OVER so_far AS balance,
      CASE part WHEN 2 THEN promo ELSE 0 END AS promo, sum(promo) OVER so_far AS promo_balance,
      CASE part WHEN 1 THEN at_start WHEN 3 THEN at_end END AS uninvoiced,
      invoice_id, (SELECT total FROM ${invoices} WHERE id = l.invoice_id) AS invoice_total
    FROM lines l CROSS JOIN uninvoiced
    LEFT JOIN ${campaigns} c ON c.id = l.campaign_id
    LEFT JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision)
    WINDOW so_far AS (ORDER BY part, date, number)
    ORDER BY part, date, number, invoice_id`;
}

export function toStatementLine(row: StatementRow): StatementLine {
  return {
    date: row.date,
    kind: row.kind,
    reference: row.reference,
    campaignId: row.campaign_id,
    campaignName: row.campaign_name,
    currency: row.currency,
    amount: fromDecimal(row.amount),
    balance: fromDecimal(row.balance),
    promo: fromDecimal(row.promo),
    promoBalance: fromDecimal(row.promo_balance),
    uninvoiced: optional(row.uninvoiced, fromDecimal),
    invoice: optional(row.invoice_id, (id) => ({
      id,
      total: fromDecimal(required(row.invoice_total, 'an invoice’s total')),
    })),
  };
}
