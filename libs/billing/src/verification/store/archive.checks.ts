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
// row by row, in the checks of charging. These two conditions divide them, for a row called `own`.
const IS_ARCHIVED_DAY = hasArchived(sql`a.month = ${MONTH}`);
const IS_ARCHIVED_POSTING = hasArchived(sql`a.billing_month = to_char(own_day, 'YYYY-MM')`);

function hasArchived(month: Sql): Sql {
  return sql`EXISTS (
    SELECT FROM ${archivedTotals} a
    WHERE (a.advertiser_id, a.campaign_id) = (own.advertiser_id, own.campaign_id) AND ${month})`;
}

export function unarchived(rowsByDay: Sql): Sql {
  return sql`SELECT * FROM (${rowsByDay}) own WHERE NOT ${IS_ARCHIVED_DAY}`;
}

export function unarchivedPostings(charges: Sql): Sql {
  return sql`SELECT * FROM (${charges}) own WHERE NOT ${IS_ARCHIVED_POSTING}`;
}

/** `events` have `is_reversed`, and `dailyTotals` is what they should add up to. */
export function archivedMonthChecks(
  scope: Scope,
  { events, dailyTotals }: Record<'events' | 'dailyTotals', Sql>,
): Check[] {
  const withStoredEvents = (condition: Sql): Sql => sql`(
    SELECT ${columnsOf(archivedTotals)} FROM ${archivedTotals} WHERE (billing_month || '-01')::date >= ${scope.since}
    UNION ALL ${totalsOfEvents(sql`SELECT * FROM ${events} own WHERE ${condition}`)}) parts`;
  return [
    compare('daily totals equal events, where some are archived', {
      key: ['advertiser_id', 'campaign_id', 'month', 'billing_month'],
      values: [...FIGURES, 'days_checksum'],
      expected: sql`
        SELECT advertiser_id, campaign_id, month, billing_month, ${sumsOf([...FIGURES, 'days_checksum'])}
        FROM ${withStoredEvents(IS_ARCHIVED_DAY)} GROUP BY 1, 2, 3, 4`,
      found: sql`
        SELECT advertiser_id, campaign_id, ${MONTH} AS month, billing_month, ${sumsOf(FIGURES)}, ${DAYS_CHECKSUM} AS days_checksum
        FROM ${dailyTotals} own WHERE ${IS_ARCHIVED_DAY} GROUP BY 1, 2, 3, 4`,
    }),
    compare('item totals equal events, where some are archived', {
      key: ['advertiser_id', 'campaign_id', 'month'],
      values: ['items_checksum'],
      expected: sql`
        SELECT advertiser_id, campaign_id, month, nullif(sum(items_checksum), 0) AS items_checksum
        FROM ${withStoredEvents(IS_ARCHIVED_DAY)} WHERE (month || '-01')::date >= ${scope.since} GROUP BY 1, 2, 3`,
      found: sql`
        SELECT advertiser_id, campaign_id, ${MONTH} AS month, nullif(${ITEMS_CHECKSUM}, 0) AS items_checksum
        FROM ${itemTotals} own WHERE day >= ${scope.since} AND ${IS_ARCHIVED_DAY} GROUP BY 1, 2, 3`,
    }),
    compare('charge postings equal events, where some are archived', {
      key: ['advertiser_id', 'campaign_id', 'billing_month'],
      values: ['receivable', 'revenue', 'promo_credit', 'postings_checksum'],
      expected: sql`
        SELECT advertiser_id, campaign_id, billing_month, sum(billed + reversed - posted_promo) AS receivable,
          -sum(billed + reversed - posted_promo) AS revenue, sum(posted_promo) AS promo_credit, ${sumsOf(['postings_checksum'])}
        FROM ${withStoredEvents(hasArchived(sql`a.billing_month = ${BILLING_MONTH}`))}
        GROUP BY 1, 2, 3 HAVING sum(billed + reversed) <> 0`,
      found: sql`
        SELECT advertiser_id, campaign_id, to_char(own_day, 'YYYY-MM') COLLATE "C" AS billing_month,
          ${sumsOf(['receivable', 'revenue', 'promo_credit'])}, sum(number * (receivable + promo_credit)) AS postings_checksum
        FROM (SELECT *, ${OWN_DAY} AS own_day FROM ${scope.postings} p WHERE kind = 'charge') own
        WHERE own_day >= ${scope.since} AND ${IS_ARCHIVED_POSTING} GROUP BY 1, 2, 3`,
    }),
  ];
}

/** What stands for the archived events agrees with itself. */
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
