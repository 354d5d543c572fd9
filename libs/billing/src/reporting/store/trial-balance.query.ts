import { fromDecimal, type Period } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { LEDGER_ACCOUNTS, type LedgerAccount } from '../../ledger/domain/posting';
import type { AccountTotals } from '../application/books.store';
import { ledgerTotalsQuery } from './sums.query';

export interface TrialBalanceRow {
  currency: string;
  totals: Partial<Record<LedgerAccount, [opening: string, debit: string, credit: string]>>;
}

/** A row for each currency, with the accounts that have been used. */
export function trialBalanceQuery(period: Period): Sql {
  return sql`
    SELECT currency, json_object_agg(account, ARRAY[opening, debit, credit]::text[]) AS totals
    FROM (${ledgerTotalsQuery(period)}) t WHERE account <> 'uninvoiced'
    GROUP BY currency ORDER BY currency`;
}

export function toAccountTotals({ currency, totals }: TrialBalanceRow): AccountTotals[] {
  return LEDGER_ACCOUNTS.map((account) => {
    const [opening, debit, credit] = totals[account] ?? ['0', '0', '0'];
    return {
      currency,
      account,
      opening: fromDecimal(opening),
      debit: fromDecimal(debit),
      credit: fromDecimal(credit),
    };
  });
}
