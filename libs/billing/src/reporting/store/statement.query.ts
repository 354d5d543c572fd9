import { fromDecimal, optional, required, type Day, type Id } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { invoices } from '../../invoicing/store/invoice.table';
import { accounts } from '../../ledger/store/account.table';
import { IS_NO_CHARGE, readablePostings } from '../../ledger/store/posting.table';
import {
  type StatementKind,
  type StatementLine,
  type StatementQuestion,
} from '../application/books.store';
import { unsummedChanges } from './changes.query';
import { within } from './conditions';
import { balanceRows } from './sums.query';
import { accountSums, chargeSums } from './sums.table';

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
  const sums = balanceRows(period, {
    columns: sql`receivable, promo_credit, uninvoiced`,
    kept: sql`SELECT * FROM ${accountSums} WHERE advertiser_id = ${advertiserId}`,
    unsummed: sql`TABLE unsummed`,
  });
  return sql`
    WITH unsummed AS (${unsummedChanges(advertiserId)}),
    balances AS (
      SELECT coalesce(-sum(receivable * at_start), 0) AS amount_at_start,
        coalesce(-sum(promo_credit * at_start), 0) AS promo_at_start,
        coalesce(sum(uninvoiced * at_start), 0) AS uninvoiced_at_start,
        coalesce(sum(uninvoiced * at_end), 0) AS uninvoiced_at_end
      FROM (${sums}) sums),
    charges AS (
      SELECT starts_on AS day, campaign_id, first_posting, receivable, promo_credit
      FROM ${chargeSums} WHERE advertiser_id = ${advertiserId} AND span = 'day'
      UNION ALL SELECT day, campaign_id, first_number, receivable, promo_credit FROM unsummed WHERE kind = 'charge'),
    lines AS (
      SELECT 1 AS part, ${period.from}::date AS date, 0::bigint AS number, 'opening_balance' AS kind,
        NULL::text AS reference, NULL::uuid AS campaign_id, NULL::uuid AS invoice_id,
        amount_at_start AS amount, promo_at_start AS promo
      FROM balances
      UNION ALL
      SELECT 2, day, min(first_posting), 'charge', NULL, campaign_id, NULL, -sum(receivable), -sum(promo_credit)
      FROM charges WHERE ${within(sql`day`, period)} GROUP BY day, campaign_id
      UNION ALL
      SELECT 2, counts_on, number, kind, reference, campaign_id, NULL, -receivable, -promo_credit
      FROM ${readablePostings} p WHERE advertiser_id = ${advertiserId} AND ${IS_NO_CHARGE}
        AND ${within(sql`counts_on`, period)} AND (receivable <> 0 OR promo_credit <> 0)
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
      CASE part WHEN 1 THEN uninvoiced_at_start WHEN 3 THEN uninvoiced_at_end END AS uninvoiced,
      invoice_id, (SELECT total FROM ${invoices} WHERE id = l.invoice_id) AS invoice_total
    FROM lines l CROSS JOIN balances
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
