import { fromDecimal, type Period } from '@adtill/kernel';
import { identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { LEDGER_ACCOUNTS, type LedgerAccount } from '../../ledger/domain/posting';
import { accounts } from '../../ledger/store/account.table';
import { readablePostings } from '../../ledger/store/posting.table';
import type { AccountTotals } from '../application/books.store';
import { within } from './conditions';

export interface TrialBalanceRow extends Record<
  LedgerAccount,
  [opening: string, debit: string, credit: string]
> {
  currency: string;
}

/** A row for each currency, with a column for each ledger account. */
export function trialBalanceQuery({ from, to }: Period): Sql {
  const totals = LEDGER_ACCOUNTS.map(identifier).map(
    (account) => sql`ARRAY[
      coalesce(sum(${account}) FILTER (WHERE NOT is_inside), 0),
      coalesce(sum(${account}) FILTER (WHERE is_inside AND ${account} > 0), 0),
      coalesce(-sum(${account}) FILTER (WHERE is_inside AND ${account} < 0), 0)]::text[] AS ${account}`,
  );
  return sql`
    SELECT currency, ${joinSql(totals, ', ')}
    FROM (
      SELECT *, ${within(sql`counts_on`, { from, to: null })} AS is_inside
      FROM ${readablePostings} postings WHERE ${within(sql`counts_on`, { from: null, to })}) p
    JOIN ${accounts} USING (advertiser_id)
    GROUP BY currency ORDER BY currency`;
}

export function toAccountTotals(row: TrialBalanceRow): AccountTotals[] {
  return LEDGER_ACCOUNTS.map((account) => {
    const [opening, debit, credit] = row[account];
    return {
      currency: row.currency,
      account,
      opening: fromDecimal(opening),
      debit: fromDecimal(debit),
      credit: fromDecimal(credit),
    };
  });
}
