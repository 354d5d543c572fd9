import { identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { invoices } from '../../invoicing/store/invoice.table';
import { LEDGER_ACCOUNTS } from '../../ledger/domain/posting';
import { accounts } from '../../ledger/store/account.table';
import {
  accountSums,
  CHARGE_SPANS,
  chargeSums,
  ledgerSums,
  SPANS,
  summedInvoices,
  summedPostings,
} from '../../reporting/store/sums.table';
import { compare, rule, type Check } from './comparison';
import type { Scope } from './scope';

const UNINVOICED = sql`CASE WHEN kind IN ('charge', 'fee', 'fee_void', 'reversal') THEN -revenue WHEN kind = 'write_off' THEN receivable ELSE 0 END`;

/** Each account that is summed, and what a posting adds to it. */
const AMOUNTS = [
  ...LEDGER_ACCOUNTS.map((account) => ({ account, amount: identifier(account) })),
  { account: 'uninvoiced', amount: UNINVOICED },
];

const list = (parts: readonly Sql[]): Sql => joinSql(parts, ', ');

interface Sums {
  readonly table: Sql;
  readonly spans: readonly string[];
  readonly key: readonly string[];
  readonly values: readonly string[];
  /** Gives `day`, the key and the values, in any number of rows. */
  readonly days: Sql;
}

export function sumsChecks(scope: Scope): Check[] {
  const postings = sql`
    ${scope.postings} p JOIN ${summedPostings} s USING (advertiser_id)
    WHERE number <= s.last_posting AND counts_on >= ${scope.since}`;
  const firstInvoices = sql`
    SELECT advertiser_id, currency, issued_on AS day, written_off - subtotal AS uninvoiced, original_id IS NULL AS is_first
    FROM ${invoices} WHERE kind = 'invoice' AND NOT opening AND issued_on >= ${scope.since}
      AND counter <= (SELECT last_counter FROM ${summedInvoices})`;
  const side = (sign: Sql): Sql =>
    list(AMOUNTS.map(({ amount }) => sql`sum(greatest(${sign}(${amount}), 0))`));
  return [
    compareSums('the ledger’s sums equal postings and invoices', scope, {
      table: sql`SELECT * FROM ${ledgerSums}`,
      spans: SPANS,
      key: ['currency', 'kind', 'account'],
      values: ['debit', 'credit'],
      days: sql`
        SELECT day, currency, kind, entry.*
        FROM (
          SELECT advertiser_id, counts_on AS day, kind, ARRAY[${side(sql`+`)}] AS debits, ARRAY[${side(sql`-`)}] AS credits
          FROM ${postings} GROUP BY 1, 2, 3) posted
        JOIN ${accounts} USING (advertiser_id),
          unnest(${AMOUNTS.map(({ account }) => account)}::text[], debits, credits) AS entry (account, debit, credit)
        WHERE (debit, entry.credit) <> (0, 0)
        UNION ALL
        SELECT day, currency, 'invoice', 'uninvoiced', greatest(uninvoiced, 0), greatest(-uninvoiced, 0)
        FROM (${firstInvoices}) i WHERE is_first AND uninvoiced <> 0`,
    }),
    compareSums('each account’s sums equal its postings and invoices', scope, {
      table: sql`SELECT * FROM ${accountSums} WHERE ${scope.everyAdvertiser}`,
      spans: SPANS,
      key: ['advertiser_id'],
      values: ['first_posting', 'receivable', 'promo_credit', 'uninvoiced'],
      days: sql`
        SELECT counts_on AS day, advertiser_id, min(number) AS first_posting, sum(receivable) AS receivable,
          sum(promo_credit) AS promo_credit, sum(${UNINVOICED}) AS uninvoiced
        FROM ${postings} GROUP BY 1, 2
        UNION ALL SELECT day, advertiser_id, NULL, 0, 0, uninvoiced * is_first::integer FROM (${firstInvoices}) i`,
    }),
    compareSums('each campaign’s sums equal its charge postings', scope, {
      table: sql`SELECT * FROM ${chargeSums} WHERE ${scope.everyAdvertiser}`,
      spans: CHARGE_SPANS,
      key: ['advertiser_id', 'campaign_id'],
      values: ['first_posting', 'receivable', 'promo_credit'],
      days: sql`
        SELECT counts_on AS day, advertiser_id, campaign_id, min(number) AS first_posting,
          sum(receivable) AS receivable, sum(promo_credit) AS promo_credit
        FROM ${postings} AND kind = 'charge' GROUP BY 1, 2, 3`,
    }),
    rule(
      'the sums claim no posting or invoice that is yet to come',
      sql`
        SELECT subject, 'at most ' || last AS expected, coalesce(summed::text, 'nothing') AS found
        FROM (
          SELECT 'advertiser_id ' || advertiser_id AS subject, coalesce(a.last_posting, 0) AS last, s.last_posting AS summed
          FROM ${summedPostings} s LEFT JOIN ${accounts} a USING (advertiser_id)
          UNION ALL
          SELECT 'invoices', coalesce(max(counter), 0), (SELECT last_counter FROM ${summedInvoices})
          FROM ${invoices} WHERE kind = 'invoice' AND NOT opening) marks
        WHERE summed IS NULL OR summed > last`,
    ),
  ];
}

/** Days are compared with what they sum, months with their days, and years with their months. */
function compareSums(name: string, { since }: Scope, sums: Sums): Check {
  const key = list(sums.key.map(identifier));
  const totals = list(
    sums.values.map(
      (value) =>
        sql`${value === 'first_posting' ? sql`min` : sql`sum`}(${identifier(value)}) AS ${identifier(value)}`,
    ),
  );
  const startOf = (span: string, day: Sql): Sql =>
    sql`date_trunc(${span}, ${day}::timestamp)::date`;
  const kept = (span: string, within: string): Sql => sql`
    SELECT * FROM (${sums.table}) kept WHERE span = ${span} AND starts_on >= ${startOf(within, sql`${since}`)}`;
  const expected = sums.spans.map((span, place) => {
    const shorter = sums.spans[place - 1];
    const [parts, day] = shorter ? [kept(shorter, span), sql`starts_on`] : [sums.days, sql`day`];
    return sql`
      SELECT ${span}::text COLLATE "C" AS span, ${startOf(span, day)} AS starts_on, ${key}, ${totals}
      FROM (${parts}) parts GROUP BY 2, ${key}`;
  });
  return compare(name, {
    key: [...sums.key, 'span', 'starts_on'],
    values: sums.values,
    expected: joinSql(expected, ' UNION ALL '),
    found: joinSql(
      sums.spans.map((span) => kept(span, span)),
      ' UNION ALL ',
    ),
  });
}
