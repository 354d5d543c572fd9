import { fromDecimal, type Day, type Id } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { dues } from '../../invoicing/store/due.table';
import { invoices } from '../../invoicing/store/invoice.table';
import { settlementQuery, type SettlementRow } from '../../invoicing/store/settlement.query';
import { accounts, buyers } from '../../ledger/store/account.table';
import { IS_NO_CHARGE, postings } from '../../ledger/store/posting.table';
import type { Debtor } from '../application/books.store';
import type { Unpaid } from '../domain/unpaid';
import { unsummedChanges } from './changes.query';
import { balanceRows } from './sums.query';
import { accountSums } from './sums.table';

interface DebtorRow {
  advertiser_id: Id;
  name: string;
  currency: string;
  time_zone: string;
}

export interface PresentDebtorRow extends DebtorRow {
  unpaid: [issuedOn: Day, dueOn: Day, amountDue: string][];
}

export interface PastDebtorRow extends DebtorRow, SettlementRow {
  balance: string;
}

const DEBTORS = sql`(SELECT advertiser_id, name, currency, time_zone FROM ${accounts} JOIN ${buyers} USING (advertiser_id))`;
const IN_ORDER = sql`ORDER BY currency, name, advertiser_id`;

export const PRESENT_DEBTORS = sql`
  SELECT * FROM ${DEBTORS} debtors JOIN (
    SELECT advertiser_id, json_agg(ARRAY[issued_on::text, due_on::text, amount_due::text]) AS unpaid
    FROM ${dues} d, LATERAL (SELECT issued_on, due_on FROM ${invoices} WHERE id = d.invoice_id LIMIT 1) i
    WHERE amount_due > 0 GROUP BY advertiser_id) owed USING (advertiser_id)
  ${IN_ORDER}`;

/**
 * Dues are kept only for the present. For an earlier day this gives each debtor's balance on invoices,
 * with the settlement of its `newest` invoices. `only` null means all advertisers.
 */
export function pastDebtorsQuery(to: Day, newest: number, only: readonly Id[] | null): Sql {
  const ids = only ? sql`${only}::uuid[]` : sql`ARRAY(SELECT advertiser_id FROM ${accounts})`;
  const sums = balanceRows(
    { from: null, to },
    {
      columns: sql`advertiser_id, receivable, uninvoiced`,
      kept: sql`SELECT * FROM ${accountSums} WHERE advertiser_id = ANY(${ids})`,
      unsummed: unsummedChanges(),
    },
  );
  // A movement that was dated into a locked period counts for the day of its posting.
  const isCounted = sql`m.date <= ${to} AND (m.advertiser_id, m.posting_number) NOT IN (TABLE deferred)`;
  return sql`
    WITH deferred AS MATERIALIZED (
      SELECT advertiser_id, number FROM ${postings} WHERE ${IS_NO_CHARGE} AND counts_on > ${to} AND deferred_from <= ${to}),
    balances AS MATERIALIZED (
      SELECT advertiser_id, sum((receivable - uninvoiced) * at_end) AS balance FROM (${sums}) sums
      ${only ? sql`WHERE advertiser_id = ANY(${ids})` : sql``}
      GROUP BY advertiser_id HAVING sum((receivable - uninvoiced) * at_end) > 0)
    SELECT * FROM ${DEBTORS} debtors JOIN balances USING (advertiser_id),
      LATERAL (${settlementQuery(sql`balances.advertiser_id`, { to, newest, isCounted })}) settlement
    ${IN_ORDER}`;
}

export function toDebtor(row: DebtorRow, unpaid: readonly Unpaid[]): Debtor {
  const { advertiser_id: advertiserId, name, currency, time_zone: timeZone } = row;
  return { advertiserId, name, currency, timeZone, unpaid };
}

export function toPresentDebtor(row: PresentDebtorRow): Debtor {
  return toDebtor(
    row,
    row.unpaid.map(([issuedOn, dueOn, due]) => ({ issuedOn, dueOn, amountDue: fromDecimal(due) })),
  );
}
