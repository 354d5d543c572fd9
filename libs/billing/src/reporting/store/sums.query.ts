import { addDays, monthOf, type Day, type Period } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { entriesOf, unsummedChanges } from './changes.query';
import { within } from './conditions';
import { ledgerSums } from './sums.table';

/** No day follows it. */
const LAST_DAY = '9999-12-31';

/**
 * The rows of `kept` and `unsummed` that make up the balances at both ends of the period, with the flags
 * `at_start` and `at_end`. Both queries give `columns`; `kept` also gives its span, and `unsummed` its day.
 */
export function balanceRows(
  { from, to }: Period,
  { columns, kept, unsummed }: Record<'columns' | 'kept' | 'unsummed', Sql>,
): Sql {
  const atStart = from === null ? sql`false` : spansBefore(from);
  const atEnd = to === null || to === LAST_DAY ? sql`span = 'year'` : spansBefore(addDays(to, 1));
  return sql`
    SELECT ${columns}, ${atStart} AS at_start, ${atEnd} AS at_end FROM (${kept}) kept WHERE ${atStart} OR ${atEnd}
    UNION ALL
    SELECT ${columns}, coalesce(day < ${from}, false), true
    FROM (${unsummed}) unsummed WHERE ${within(sql`day`, { from: null, to })}`;
}

/** For each currency and account: its balance before the period, and its debits and credits in it. */
export function ledgerTotalsQuery(period: Period): Sql {
  const rows = balanceRows(period, {
    columns: sql`currency, account, debit, credit`,
    kept: sql`SELECT * FROM ${ledgerSums}`,
    unsummed: entriesOf(sql`(${unsummedChanges()})`),
  });
  const inPeriod = sql`(at_end::integer - at_start::integer)`;
  return sql`
    SELECT currency, account, sum((debit - credit) * at_start::integer) AS opening,
      sum(debit * ${inPeriod}) AS debit, sum(credit * ${inPeriod}) AS credit
    FROM (${rows}) sums GROUP BY currency, account`;
}

/** The earlier years, the earlier months of the day's year, and the earlier days of its month. */
function spansBefore(day: Day): Sql {
  const year = `${day.slice(0, 4)}-01-01`;
  const month = `${monthOf(day)}-01`;
  return sql`((span = 'year' AND starts_on < ${year})
    OR (span = 'month' AND starts_on >= ${year} AND starts_on < ${month})
    OR (span = 'day' AND starts_on >= ${month} AND starts_on < ${day}))`;
}
