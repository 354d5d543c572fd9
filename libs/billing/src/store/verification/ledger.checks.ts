import { sql } from '@adtill/platform';
import { accounts, buyers } from '../accounts/account.tables';
import { payments } from '../accounts/payment.table';
import { postings } from '../accounts/posting.table';
import { compare, rule, type Check } from './comparison';

export const LEDGER_CHECKS: readonly Check[] = [
  rule(
    'each posting follows from the one before',
    sql`
      SELECT concat('advertiser_id ', advertiser_id, ', number ', number) AS subject,
        concat('number ', next_number, ', balance_after ', next_balance) AS expected,
        concat('number ', number, ', balance_after ', balance_after) AS found
      FROM (
        SELECT advertiser_id, number, balance_after,
          lag(number, 1, 0::bigint) OVER ledger + 1 AS next_number,
          lag(balance_after, 1, 0.0) OVER ledger - receivable AS next_balance
        FROM ${postings} WINDOW ledger AS (PARTITION BY advertiser_id ORDER BY number)) steps
      WHERE (number, balance_after) <> (next_number, next_balance)`,
  ),
  compare('accounts equal their postings', {
    key: ['advertiser_id'],
    values: ['balance', 'uninvoiced', 'last_posting'],
    expected: sql`
      SELECT advertiser_id, -sum(receivable) AS balance, -sum(revenue) AS uninvoiced, count(*) AS last_posting
      FROM ${postings} GROUP BY advertiser_id`,
    found: sql`SELECT * FROM ${accounts} WHERE (balance, uninvoiced, last_posting) <> (0, 0, 0)`,
  }),
  compare('each account has its billing details', {
    key: ['advertiser_id'],
    values: ['records'],
    expected: sql`SELECT advertiser_id, 1 AS records FROM ${accounts}`,
    found: sql`SELECT advertiser_id, 1 AS records FROM ${buyers}`,
  }),
  compare('payment postings equal payments', {
    key: ['advertiser_id', 'number'],
    values: ['bank', 'receivable', 'reference', 'counts_on'],
    expected: sql`
      SELECT advertiser_id, posting_number AS number, amount AS bank, -amount AS receivable, reference, received_on AS counts_on
      FROM ${payments}`,
    found: sql`SELECT * FROM ${postings} WHERE kind <> 'charge'`,
  }),
];
