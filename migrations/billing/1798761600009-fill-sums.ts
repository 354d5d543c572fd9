import type { MigrationStep } from '@adtill/platform';
import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';

const POSTINGS_AT_A_TIME = 100_000;
const DAYS_AT_A_TIME = 7;

/** Those that release 0.1.0 posted to. */
const ACCOUNTS = [
  'receivable',
  'bank',
  'revenue',
  'discounts',
  'rounding',
  'tax',
  'promo_credit',
  'promo_offset',
];

const STARTS_ON = 'date_trunc(span, day::timestamp)::date';

/** Continues a WITH that has `changes`. */
const ADD_CHANGES = `
  spans AS (SELECT unnest('{day,month,year}'::text[]) AS span),
  ledger AS (
    INSERT INTO ledger_sums AS present (span, starts_on, currency, kind, account, debit, credit)
    SELECT span, ${STARTS_ON}, currency, kind, account, sum(greatest(amount, 0)), sum(greatest(-amount, 0))
    FROM changes, unnest('{${ACCOUNTS.join()},uninvoiced}'::text[], ARRAY[${ACCOUNTS.join()}, uninvoiced]) AS entry (account, amount), spans
    WHERE amount <> 0 GROUP BY 1, 2, 3, 4, 5
    ON CONFLICT (span, starts_on, currency, kind, account) DO UPDATE
    SET debit = present.debit + excluded.debit, credit = present.credit + excluded.credit),
  balances AS (
    INSERT INTO account_sums AS present (advertiser_id, span, starts_on, first_posting, receivable, promo_credit, uninvoiced)
    SELECT advertiser_id, span, ${STARTS_ON}, min(first_number), sum(receivable), sum(promo_credit), sum(uninvoiced)
    FROM changes, spans GROUP BY 1, 2, 3
    ON CONFLICT (advertiser_id, span, starts_on) DO UPDATE
    SET receivable = present.receivable + excluded.receivable, promo_credit = present.promo_credit + excluded.promo_credit,
      uninvoiced = present.uninvoiced + excluded.uninvoiced),
  charges AS (
    INSERT INTO charge_sums AS present (advertiser_id, span, starts_on, campaign_id, first_posting, receivable, promo_credit)
    SELECT advertiser_id, span, ${STARTS_ON}, campaign_id, min(first_number), sum(receivable), sum(promo_credit)
    FROM changes, spans WHERE kind = 'charge' AND span <> 'year' GROUP BY 1, 2, 3, 4
    ON CONFLICT (advertiser_id, span, starts_on, campaign_id) DO UPDATE
    SET receivable = present.receivable + excluded.receivable, promo_credit = present.promo_credit + excluded.promo_credit)`;

const PROGRESS = `
  SELECT advertiser_id, currency, coalesce(s.last_posting, 0) AS after, a.last_posting
  FROM accounts a LEFT JOIN summed_postings s USING (advertiser_id)`;

const ADD_SOME_POSTINGS = `
  WITH ranges AS (
    SELECT advertiser_id, currency, after, least(last_posting, after + ${POSTINGS_AT_A_TIME}) AS through
    FROM (
      SELECT *, sum(last_posting - after) OVER (ORDER BY advertiser_id) - (last_posting - after) AS ahead
      FROM (${PROGRESS}) p WHERE last_posting > after) unsummed
    WHERE ahead < ${POSTINGS_AT_A_TIME}),
  changes AS (
    SELECT advertiser_id, currency, summed.*,
      CASE WHEN kind IN ('charge', 'fee', 'reversal') THEN -revenue WHEN kind = 'write_off' THEN receivable ELSE 0 END AS uninvoiced
    FROM ranges r, LATERAL (
      SELECT counts_on AS day, coalesce(other_kind, 'charge') AS kind, campaign_id, min(number) AS first_number,
        ${ACCOUNTS.map((account) => `coalesce(sum(${account}), 0) AS ${account}`).join()}
      FROM postings p WHERE p.advertiser_id = r.advertiser_id AND number > after AND number <= through
      GROUP BY 1, 2, 3, CASE WHEN other_kind IS NOT NULL THEN number END) summed),
  ${ADD_CHANGES}
  INSERT INTO summed_postings SELECT advertiser_id, through FROM ranges
  ON CONFLICT (advertiser_id) DO UPDATE SET last_posting = excluded.last_posting`;

async function addSomePostings(runner: QueryRunner): Promise<number> {
  await runner.query(ADD_SOME_POSTINGS);
  const [{ share }] = await runner.manager.query<[{ share: number }]>(
    `SELECT coalesce(sum(after) / nullif(sum(last_posting), 0), 1)::float8 AS share FROM (${PROGRESS}) p`,
  );
  return share;
}

/** Days are summed whole and in order, so the last one in `currency_totals` is the position. */
const ADD_SOME_DAYS = `
  WITH next AS (
    SELECT min(day) AS day FROM daily_totals WHERE day > (SELECT coalesce(max(day), '-infinity') FROM currency_totals))
  INSERT INTO currency_totals
  SELECT day, currency, '00000000-0000-0000-0000-000000000000', sum(impressions), sum(clicks), sum(conversions), sum(units),
    sum(billed), sum(promo), sum(reversed), sum(absorbed), sum(sales), sum(reversed_events)
  FROM daily_totals JOIN accounts USING (advertiser_id)
  WHERE day >= (SELECT day FROM next) AND day < (SELECT day + ${DAYS_AT_A_TIME} FROM next)
  GROUP BY day, currency`;

async function addSomeDays(runner: QueryRunner): Promise<number> {
  await runner.query(ADD_SOME_DAYS);
  const [{ share }] = await runner.manager.query<[{ share: number }]>(`
    SELECT coalesce(((SELECT max(day) FROM currency_totals) - min(day) + 1)::float8 / (max(day) - min(day) + 1), 1) AS share
    FROM daily_totals`);
  return share;
}

export class FillSums1798761600009 extends ForwardMigration {
  override readonly steps: readonly MigrationStep[] = [
    { what: 'summing postings', advance: addSomePostings },
    { what: 'summing daily totals', advance: addSomeDays },
  ];

  protected readonly statements = `
    WITH changes AS (
      SELECT advertiser_id, currency, issued_on AS day, kind, NULL::uuid AS campaign_id, NULL::bigint AS first_number, counter,
        ${ACCOUNTS.map((account) => `0 AS ${account}`).join()},
        written_off - subtotal AS uninvoiced
      FROM invoices WHERE kind = 'invoice'),
    ${ADD_CHANGES}
    UPDATE summed_invoices SET last_counter = (SELECT coalesce(max(counter), 0) FROM changes);
  `;
}
