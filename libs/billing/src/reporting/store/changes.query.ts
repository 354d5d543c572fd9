import type { Id } from '@adtill/kernel';
import { allOf, identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { invoices } from '../../invoicing/store/invoice.table';
import { AWAIT_INVOICE } from '../../ledger/domain/posting-effects';
import { LEDGER_ACCOUNTS } from '../../ledger/domain/posting';
import { accounts } from '../../ledger/store/account.table';
import { readablePostings } from '../../ledger/store/posting.table';
import { equalIfGiven } from './conditions';
import { summedInvoices, summedPostings } from './sums.table';

const LEDGER_COLUMNS = LEDGER_ACCOUNTS.map(identifier);
const SUMMED_ACCOUNTS = [...LEDGER_ACCOUNTS, 'uninvoiced'];
const list = (parts: readonly Sql[]): Sql => joinSql(parts, ', ');

/** The columns of a change, which is what an invoice or some postings add to the sums. */
export const CHANGE_COLUMNS = sql`
  advertiser_id uuid, currency text, day date, kind text, campaign_id uuid, first_number bigint, last_number bigint,
  ${list(SUMMED_ACCOUNTS.map((account) => sql`${identifier(account)} numeric`))}`;

/**
 * What a posting and a first invoice add to `uninvoiced`. The invoice takes its subtotal and the
 * fractions that it rounded away, which are its `write_off` postings less the unit that was not charged.
 */
const UNINVOICED_OF_POSTING = sql`
  CASE WHEN kind = ANY(${AWAIT_INVOICE}) THEN -revenue WHEN kind = 'write_off' THEN receivable ELSE 0 END`;
const UNINVOICED_OF_INVOICE = sql`CASE WHEN original_id IS NULL THEN written_off - subtotal ELSE 0 END`;

/** For each advertiser with postings that are not summed, the range of their numbers. */
export const UNSUMMED_RANGES = sql`
  SELECT advertiser_id, currency, coalesce(s.last_posting, 0) AS after, a.last_posting AS through
  FROM ${accounts} a LEFT JOIN ${summedPostings} s USING (advertiser_id)
  WHERE a.last_posting > coalesce(s.last_posting, 0)`;

/**
 * The changes of the postings in `ranges`. Charges are summed by day and campaign, which loses no debit
 * or credit, because all have the same signs. Grouping in a LATERAL makes each range one index scan.
 */
export function postingChanges(ranges: Sql, advertiserId: Id | null = null): Sql {
  return sql`
    SELECT r.advertiser_id, currency, day, kind, campaign_id, first_number, last_number, ${list(LEDGER_COLUMNS)},
      ${UNINVOICED_OF_POSTING} AS uninvoiced
    FROM (SELECT * FROM (${ranges}) r WHERE ${of(advertiserId)}) r, LATERAL (
      SELECT counts_on AS day, kind, campaign_id, min(number) AS first_number, max(number) AS last_number,
        ${list(LEDGER_COLUMNS.map((account) => sql`sum(${account}) AS ${account}`))}
      FROM ${readablePostings} p
      WHERE p.advertiser_id = r.advertiser_id AND ${of(advertiserId)} AND number > r.after AND number <= r.through
      GROUP BY p.advertiser_id, counts_on, kind, campaign_id, CASE WHEN kind <> 'charge' THEN number END) summed`;
}

/** The changes of the invoices that are not summed. `last_number` is the invoice's counter. */
export const INVOICE_CHANGES = sql`
  SELECT advertiser_id, currency, issued_on AS day, kind, NULL::uuid AS campaign_id,
    NULL::bigint AS first_number, counter::bigint AS last_number,
    ${list(LEDGER_COLUMNS.map((account) => sql`0 AS ${account}`))}, ${UNINVOICED_OF_INVOICE} AS uninvoiced
  FROM ${invoices} WHERE kind = 'invoice' AND NOT opening
    AND counter BETWEEN (SELECT last_counter + 1 FROM ${summedInvoices})
      AND (SELECT max(counter) FROM ${invoices} WHERE kind = 'invoice' AND NOT opening)`;

/** All that the kept sums lack. Read it in the same statement as the sums. */
export function unsummedChanges(advertiserId: Id | null = null): Sql {
  return sql`
    ${postingChanges(UNSUMMED_RANGES, advertiserId)}
    UNION ALL SELECT * FROM (${INVOICE_CHANGES}) i WHERE ${of(advertiserId)}`;
}

/** A row for each account that a change moves. */
export function entriesOf(changes: Sql): Sql {
  return sql`
    SELECT day, currency, kind, account, greatest(amount, 0) AS debit, greatest(-amount, 0) AS credit
    FROM ${changes} c,
      unnest(${SUMMED_ACCOUNTS}::text[], ARRAY[${list(SUMMED_ACCOUNTS.map(identifier))}]) AS entry (account, amount)
    WHERE amount <> 0`;
}

function of(advertiserId: Id | null): Sql {
  return allOf(equalIfGiven(sql`advertiser_id`, advertiserId));
}
