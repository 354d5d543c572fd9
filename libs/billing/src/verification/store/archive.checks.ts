import { columnsOf, sql, type Sql } from '@adtill/platform';
import { archiveFiles, archiveRuns } from '../../archive/store/archive.table';
import { archivedTotals } from '../../archive/store/archived-sums.table';
import {
  DAYS_CHECKSUM,
  ITEMS_CHECKSUM,
  MONTH,
  sumsOf,
  totalsOfEvents,
} from '../../archive/store/event-sums.query';
import { FIGURES, itemTotals } from '../../campaigns/store/totals.table';
import {
  archivedIds,
  archivedIdSets,
  HASH_BYTES,
  IDS_PER_BUCKET,
} from '../../charging/store/archived-id.table';
import { BILLING_MONTH } from '../../charging/store/event.table';
import { accounts } from '../../ledger/store/account.table';
import { compare, overAllHistory, rule, type Check } from './comparison';
import { OWN_DAY } from './ledger.checks';
import type { Scope } from './scope';

// A campaign's month with archived events is compared as a whole, here. All others are compared
// row by row, in the checks of charging. These joins divide them, for rows called `own`.
const MONTHS_OF_DAYS = archivedMonths(sql`month`, MONTH);
const MONTHS_OF_EVENTS = archivedMonths(sql`billing_month`, BILLING_MONTH);
const MONTHS_OF_POSTINGS = archivedMonths(sql`billing_month`, sql`to_char(own_day, 'YYYY-MM')`);

function archivedMonths(column: Sql, ownMonth: Sql): Sql {
  return sql`
    (SELECT DISTINCT advertiser_id, campaign_id, ${column} FROM ${archivedTotals}) AS archived (of_advertiser, of_campaign, of_month)
    ON of_advertiser = own.advertiser_id AND of_campaign = own.campaign_id AND of_month = ${ownMonth}`;
}

export function unarchived(rowsByDay: Sql): Sql {
  return sql`SELECT own.* FROM (${rowsByDay}) own LEFT JOIN ${MONTHS_OF_DAYS} WHERE of_advertiser IS NULL`;
}

export function unarchivedPostings(charges: Sql): Sql {
  return sql`SELECT own.* FROM (${charges}) own LEFT JOIN ${MONTHS_OF_POSTINGS} WHERE of_advertiser IS NULL`;
}

/** `events` have `is_reversed`, and `dailyTotals` is what they should add up to. */
export function archivedMonthChecks(
  scope: Scope,
  { events, dailyTotals }: Record<'events' | 'dailyTotals', Sql>,
): Check[] {
  const withStoredEvents = (months: Sql): Sql => sql`(
    SELECT ${columnsOf(archivedTotals)} FROM ${archivedTotals} WHERE (billing_month || '-01')::date >= ${scope.since}
    UNION ALL ${totalsOfEvents(sql`SELECT own.* FROM ${events} own JOIN ${months}`)}) parts`;
  return [
    compare('daily totals equal events, where some are archived', {
      key: ['advertiser_id', 'campaign_id', 'month', 'billing_month'],
      values: [...FIGURES, 'days_checksum'],
      expected: sql`
        SELECT advertiser_id, campaign_id, month, billing_month, ${sumsOf([...FIGURES, 'days_checksum'])}
        FROM ${withStoredEvents(MONTHS_OF_DAYS)} GROUP BY 1, 2, 3, 4`,
      found: sql`
        SELECT advertiser_id, campaign_id, ${MONTH} AS month, billing_month, ${sumsOf(FIGURES)}, ${DAYS_CHECKSUM} AS days_checksum
        FROM ${dailyTotals} own JOIN ${MONTHS_OF_DAYS} GROUP BY 1, 2, 3, 4`,
    }),
    compare('item totals equal events, where some are archived', {
      key: ['advertiser_id', 'campaign_id', 'month'],
      values: ['items_checksum'],
      expected: sql`
        SELECT advertiser_id, campaign_id, month, nullif(sum(items_checksum), 0) AS items_checksum
        FROM ${withStoredEvents(MONTHS_OF_DAYS)} WHERE (month || '-01')::date >= ${scope.since} GROUP BY 1, 2, 3`,
      found: sql`
        SELECT advertiser_id, campaign_id, ${MONTH} AS month, nullif(${ITEMS_CHECKSUM}, 0) AS items_checksum
        FROM ${itemTotals} own JOIN ${MONTHS_OF_DAYS} WHERE day >= ${scope.since} GROUP BY 1, 2, 3`,
    }),
    compare('charge postings equal events, where some are archived', {
      key: ['advertiser_id', 'campaign_id', 'billing_month'],
      values: ['receivable', 'revenue', 'promo_credit', 'postings_checksum'],
      expected: sql`
        SELECT advertiser_id, campaign_id, billing_month, sum(billed + reversed - posted_promo) AS receivable,
          -sum(billed + reversed - posted_promo) AS revenue, sum(posted_promo) AS promo_credit, ${sumsOf(['postings_checksum'])}
        FROM ${withStoredEvents(MONTHS_OF_EVENTS)}
        GROUP BY 1, 2, 3 HAVING sum(billed + reversed) <> 0`,
      found: sql`
        SELECT advertiser_id, campaign_id, to_char(own_day, 'YYYY-MM') COLLATE "C" AS billing_month,
          ${sumsOf(['receivable', 'revenue', 'promo_credit'])}, sum(number * (receivable + promo_credit)) AS postings_checksum
        FROM (SELECT *, ${OWN_DAY} AS own_day FROM ${scope.postings} p WHERE kind = 'charge') own
        JOIN ${MONTHS_OF_POSTINGS} WHERE own_day >= ${scope.since} GROUP BY 1, 2, 3`,
    }),
  ];
}

/** The files' totals, the sums and the id hashes of the archived events must agree with each other. */
export const ARCHIVE_CHECKS: readonly Check[] = [
  compare('archive files hold the archived events', {
    key: ['advertiser_id', 'month'],
    values: ['event_count', 'billed', 'promo', 'absorbed', 'reversed'],
    expected: sql`
      SELECT advertiser_id, month, sum(billed + reversed) AS billed, sum(posted_promo) AS promo,
        ${sumsOf(['event_count', 'absorbed', 'reversed'])}
      FROM ${archivedTotals} GROUP BY 1, 2`,
    found: sql`
      SELECT advertiser_id, month, ${sumsOf(['event_count', 'billed', 'promo', 'absorbed', 'reversed'])}
      FROM ${archiveFiles} f JOIN ${archiveRuns} r ON r.id = run_id AND place <= file_count GROUP BY 1, 2`,
  }),
  // A look-up finds an id only if the set has the size with which the id was added.
  compare('each archived event has left the hash of its id', {
    key: ['advertiser_id'],
    values: ['id_count', 'bytes', 'buckets', 'mask'],
    expected: sql`
      SELECT *, id_count * ${HASH_BYTES} AS bytes, 2 ^ length(ltrim((buckets::integer - 1)::bit(32)::text, '0')) - 1 AS mask
      FROM (
        SELECT advertiser_id, sum(event_count) AS id_count, ceil(sum(event_count) / ${IDS_PER_BUCKET}) AS buckets
        FROM ${archivedTotals} GROUP BY 1) counted`,
    found: sql`
      SELECT * FROM ${archivedIdSets}
      FULL JOIN (SELECT advertiser_id, sum(length(hashes)) AS bytes FROM ${archivedIds} GROUP BY 1) stored USING (advertiser_id)`,
  }),
  rule(
    'each account knows which of its months are archived, and they are invoiced',
    sql`
      SELECT 'advertiser_id ' || advertiser_id AS subject,
        concat('archived through at least ', month, ', closed through at least ', billing_month) AS expected,
        concat('archived through ', coalesce(archived_through, 'none'), ', closed through ', coalesce(closed_through, 'none')) AS found
      FROM (SELECT advertiser_id, max(month) AS month, max(billing_month) AS billing_month FROM ${archivedTotals} GROUP BY 1) last
      LEFT JOIN ${accounts} USING (advertiser_id)
      WHERE month > coalesce(archived_through, '') OR billing_month > coalesce(closed_through, '')`,
  ),
].map(overAllHistory);
