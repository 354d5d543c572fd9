import { addDays, monthOf, type Day, type Period } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { entriesOf, unsummedChanges } from './changes.query';
import { within } from './conditions';
import { ledgerSums } from './sums.table';

/**
 * The rows of `kept` and `unsummed` that make up the balances at both ends of the period. `at_start` and
 * `at_end` are each row's factor in those: 1, -1 or 0. Both queries give `columns`; `kept` also gives
 * its span, and `unsummed` its day.
 */
export function balanceRows(
  { from, to }: Period,
  { columns, kept, unsummed }: Record<'columns' | 'kept' | 'unsummed', Sql>,
): Sql {
  const atStart = from === null ? sql`false` : spansThrough(addDays(from, -1));
  const atEnd = to === null ? sql`span = 'year'` : spansThrough(to);
  const sign = sql`CASE span WHEN 'year' THEN 1 ELSE -1 END`;
  return sql`
    SELECT ${columns}, (${atStart})::integer * ${sign} AS at_start, (${atEnd})::integer * ${sign} AS at_end
    FROM (${kept}) kept WHERE ${atStart} OR ${atEnd}
    UNION ALL
    SELECT ${columns}, coalesce(day < ${from}, false)::integer, 1
    FROM (${unsummed}) unsummed WHERE ${within(sql`day`, { from: null, to })}`;
}

/** For each account used by the period's end: its balance before the period, and its debits and credits in it. */
export function ledgerTotalsQuery(period: Period): Sql {
  const rows = balanceRows(period, {
    columns: sql`currency, account, debit, credit`,
    kept: sql`SELECT * FROM ${ledgerSums}`,
    unsummed: entriesOf(sql`(${unsummedChanges()})`),
  });
  return sql`
    SELECT currency, account, sum((debit - credit) * at_start) AS opening,
      sum(debit * (at_end - at_start)) AS debit, sum(credit * (at_end - at_start)) AS credit
    FROM (${rows}) sums GROUP BY currency, account HAVING sum((debit + credit) * at_end) > 0`;
}

/**
 * The years that have begun by the day, less the later months of its year and the later days of its month.
 * Most questions are about recent days, which have few of those.
 */
function spansThrough(day: Day): Sql {
  const nextMonth = sql`(${`${monthOf(day)}-01`}::date + interval '1 month')::date`;
  return sql`(span = 'year' AND starts_on <= ${day}
    OR span = 'month' AND starts_on > ${day} AND starts_on <= ${`${day.slice(0, 4)}-12-01`}
    OR span = 'day' AND starts_on > ${day} AND starts_on < ${nextMonth})`;
}
