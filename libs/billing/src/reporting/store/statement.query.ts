import { fromDecimal, type Day, type Id, type Period } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { accounts } from '../../ledger/store/account.table';
import { postings } from '../../ledger/store/posting.table';
import type { StatementKind, StatementLine } from '../application/books.store';
import { within } from './conditions';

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
}

/** One query reads both the balances and the movements, so that they are of the same moment. */
export function statementQuery(advertiserId: Id, period: Period): Sql {
  return sql`
    WITH lines AS (
      SELECT 1 AS part, ${period.from}::date AS date, 0::bigint AS number, 'opening_balance' AS kind,
        NULL::text AS reference, NULL::uuid AS campaign_id,
        coalesce(-sum(receivable), 0) AS amount, coalesce(-sum(promo_credit), 0) AS promo
      FROM ${postings} WHERE advertiser_id = ${advertiserId} AND counts_on < ${period.from}
      UNION ALL
      SELECT 2, counts_on, min(number), kind, CASE WHEN kind <> 'charge' THEN reference END, campaign_id,
        -sum(receivable), -sum(promo_credit)
      FROM ${postings} WHERE advertiser_id = ${advertiserId} AND ${within(sql`counts_on`, period)}
      GROUP BY 2, 4, 5, 6, CASE WHEN kind <> 'charge' THEN number END
      HAVING sum(receivable) <> 0 OR sum(promo_credit) <> 0
      UNION ALL
      SELECT 3, ${period.to}::date, 0, 'closing_balance', NULL, NULL, 0, 0)
    SELECT date, kind, reference, l.campaign_id, t.name AS campaign_name,
      (SELECT currency FROM ${accounts} WHERE advertiser_id = ${advertiserId}),
      CASE part WHEN 2 THEN amount ELSE 0 END AS amount, sum(amount) OVER so_far AS balance,
      CASE part WHEN 2 THEN promo ELSE 0 END AS promo, sum(promo) OVER so_far AS promo_balance
    FROM lines l
    LEFT JOIN ${campaigns} c ON c.id = l.campaign_id
    LEFT JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision)
    WINDOW so_far AS (ORDER BY part, date, number)
    ORDER BY part, date, number`;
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
  };
}
