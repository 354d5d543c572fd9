import { columnsOf, sql } from '@adtill/platform';
import { reversedEvents } from '../../adjustments/store/reversal.table';
import { unfinishedTotals } from '../../adjustments/store/unfinished.table';
import { archivedTotals } from '../../archive/store/archived-sums.table';
import { FIGURES_OF_EVENTS, sumsOf } from '../../archive/store/event-sums.query';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import {
  currencyTotals,
  dailyTotals,
  FIGURES,
  itemTotals,
} from '../../campaigns/store/totals.table';
import { BILLING_MONTH } from '../../charging/store/event.table';
import { accounts } from '../../ledger/store/account.table';
import { archivedMonthChecks, unarchived, unarchivedPostings } from './archive.checks';
import { compare, overAllHistory, rule, type Check } from './comparison';
import { OWN_DAY } from './ledger.checks';
import type { Scope } from './scope';

const SUMS = sumsOf(FIGURES);
const DAILY_COLUMNS = columnsOf(dailyTotals);

export function chargingChecks(scope: Scope): Check[] {
  const markedEvents = sql`(
  SELECT e.*, r.packed_id IS NOT NULL AS is_reversed
  FROM ${scope.events} e LEFT JOIN ${reversedEvents} r ON (r.advertiser_id, r.packed_id) = (e.advertiser_id, e.packed_id))`;
  // Marked events stay in the daily totals until their reversal is booked.
  const markedTotals = sql`(
  SELECT ${DAILY_COLUMNS} FROM ${scope.dailyTotals} d
  UNION ALL SELECT ${DAILY_COLUMNS} FROM ${unfinishedTotals} WHERE to_date(billing_month, 'YYYY-MM') >= ${scope.since})`;
  return [
    // The price rule is repeated here on purpose, so that a mistake in the domain's shows.
    rule(
      'each event costs what its terms say',
      sql`
      SELECT concat('advertiser_id ', e.advertiser_id, ', event ', e.id) AS subject,
        coalesce('cost ' || trim_scale(units * coalesce(e.price, t.rate)), 'terms of its own advertiser') AS expected,
        concat('billed ', e.billed, ', absorbed ', e.absorbed) AS found
      FROM ${scope.events} e
      LEFT JOIN ${campaigns} c ON (c.id, c.advertiser_id) = (e.campaign_id, e.advertiser_id)
      LEFT JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, e.revision),
      LATERAL (SELECT e.quantity * CASE
        WHEN (c.pricing_model, e.kind) = ('cpm', 'impression') THEN 0.001
        WHEN (c.pricing_model, e.kind) IN (('cpc', 'click'), ('cpa', 'conversion')) THEN 1
        ELSE 0 END AS units) paid
      WHERE t.rate IS NULL
        OR e.billed + e.absorbed <> units * coalesce(e.price, t.rate)
        OR e.billed NOT BETWEEN 0 AND units * least(e.price, t.rate)
        OR (e.billed > 0 AND (t.status <> 'active' OR t.suspended
          OR coalesce(e.served_at, e.occurred_at) >= t.advertiser_suspended_at))
        OR (e.absorbed > 0) <> (e.reason IS NOT NULL)`,
    ),
    // No zone is 15 hours from UTC. With that margin, the check needs no time zone rules in the
    // database.
    rule(
      'each event counts for the day on which it occurred',
      sql`
      SELECT concat('advertiser_id ', advertiser_id, ', event ', id) AS subject,
        'the day of ' || occurred_at AS expected, day::text AS found
      FROM ${scope.events} e
      WHERE occurred_at AT TIME ZONE 'UTC' NOT BETWEEN day - interval '15 hours' AND day + interval '39 hours'`,
    ),
    overAllHistory(
      rule(
        'each revision follows the one before',
        sql`
      SELECT concat('campaign_id ', campaign_id, ', revision ', revision) AS subject,
        'not before ' || earliest AS expected, effective_at::text AS found
      FROM (
        SELECT campaign_id, revision, effective_at,
          lag(effective_at) OVER (PARTITION BY campaign_id ORDER BY revision) AS earliest
        FROM ${terms}) steps
      WHERE effective_at < earliest`,
      ),
    ),
    rule(
      'each campaign is suspended along with its advertiser',
      sql`
      SELECT 'campaign_id ' || c.id AS subject,
        coalesce('suspended at ' || a.suspended_at, 'not suspended') AS expected,
        coalesce('suspended at ' || t.advertiser_suspended_at, 'not suspended') AS found
      FROM ${campaigns} c JOIN ${accounts} a USING (advertiser_id)
      JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision)
      WHERE NOT c.deleted AND t.advertiser_suspended_at IS DISTINCT FROM a.suspended_at`,
    ),
    compare('daily totals equal events', {
      key: ['advertiser_id', 'campaign_id', 'day', 'billing_month'],
      values: FIGURES,
      expected: unarchived(sql`
      SELECT advertiser_id, campaign_id, day, ${BILLING_MONTH} AS billing_month, ${FIGURES_OF_EVENTS} FROM ${markedEvents} e GROUP BY 1, 2, 3, 4`),
      found: unarchived(
        sql`SELECT advertiser_id, campaign_id, day, billing_month, ${SUMS} FROM ${markedTotals} d GROUP BY 1, 2, 3, 4`,
      ),
    }),
    compare('item totals equal events', {
      key: ['advertiser_id', 'campaign_id', 'day', 'item', 'placement'],
      values: FIGURES,
      expected: unarchived(sql`
      SELECT advertiser_id, campaign_id, day, coalesce(item, '') COLLATE "C" AS item, coalesce(placement, '') COLLATE "C" AS placement,
        ${FIGURES_OF_EVENTS}
      FROM ${markedEvents} e WHERE day >= ${scope.since} AND (item IS NOT NULL OR placement IS NOT NULL) GROUP BY 1, 2, 3, 4, 5`),
      found: unarchived(sql`SELECT * FROM ${itemTotals} WHERE day >= ${scope.since}`),
    }),
    compare('currency totals equal daily totals', {
      key: ['day', 'currency'],
      values: FIGURES,
      expected: sql`
      SELECT day, currency, ${SUMS}
      FROM ${dailyTotals} JOIN ${accounts} USING (advertiser_id) WHERE day >= ${scope.since} GROUP BY 1, 2`,
      found: sql`SELECT day, currency, ${SUMS} FROM ${currencyTotals} WHERE day >= ${scope.since} GROUP BY 1, 2`,
    }),
    compare('charge postings equal events', {
      key: ['advertiser_id', 'number', 'campaign_id'],
      values: ['receivable', 'revenue', 'promo_credit', 'own_day'],
      expected: unarchivedPostings(sql`
      SELECT advertiser_id, posting_number AS number, campaign_id,
        sum(billed - coalesce(promo, 0)) AS receivable, -sum(billed - coalesce(promo, 0)) AS revenue,
        coalesce(sum(promo), 0) AS promo_credit, max(coalesce((late_month || '-01')::date, day)) AS own_day
      FROM ${scope.events} e WHERE billed <> 0 GROUP BY advertiser_id, posting_number, campaign_id`),
      found: unarchivedPostings(
        sql`SELECT *, ${OWN_DAY} AS own_day FROM ${scope.postings} p WHERE kind = 'charge' AND ${OWN_DAY} >= ${scope.since}`,
      ),
    }),
    ...archivedMonthChecks(scope, { events: markedEvents, dailyTotals: markedTotals }),
    overAllHistory(
      compare('campaigns equal their daily totals and terms', {
        key: ['campaign_id'],
        values: ['spend_total', 'absorbed_total', 'revision', 'revisions'],
        expected: sql`
      SELECT campaign_id, coalesce(billed, 0) AS spend_total, coalesce(absorbed, 0) AS absorbed_total, revision, revisions
      FROM (SELECT campaign_id, max(revision) AS revision, count(*) AS revisions FROM ${terms} GROUP BY 1) history
      FULL JOIN (SELECT campaign_id, sum(billed) AS billed, sum(absorbed) AS absorbed FROM ${dailyTotals} GROUP BY 1) spend
        USING (campaign_id)`,
        found: sql`SELECT id AS campaign_id, spend_total, absorbed_total, revision, revision AS revisions FROM ${campaigns}`,
      }),
    ),
    // An ad is billed up to the highest total budget since it was served. So for each revision, the
    // spend on ads served under it or later must fit the highest budget from it on.
    overAllHistory(
      rule(
        'no total budget is exceeded',
        sql`
      SELECT concat('campaign_id ', campaign_id, ', from revision ', revision) AS subject,
        'at most ' || highest AS expected, spend::text AS found
      FROM (
        SELECT campaign_id, revision, sum(billed) OVER since AS spend,
          CASE WHEN every(budget_total IS NOT NULL) OVER since THEN max(budget_total) OVER since END AS highest
        FROM ${terms} LEFT JOIN (
          SELECT campaign_id, revision, sum(billed) AS billed FROM (
            SELECT advertiser_id, campaign_id, revision, billed FROM ${markedEvents} e WHERE NOT is_reversed
            UNION ALL SELECT advertiser_id, campaign_id, revision, billed FROM ${archivedTotals}) spent GROUP BY 1, 2
        ) served USING (campaign_id, revision)
        WINDOW since AS (PARTITION BY campaign_id ORDER BY revision DESC)) steps
      WHERE spend > highest`,
      ),
    ),
    // A budget may be lowered below what a day has spent. So the limit is the highest budget around
    // that day, or since the first of its ads was served. With a day's margin each way, the check
    // needs no time zone rules in the database.
    rule(
      'no daily budget is exceeded',
      sql`
      WITH spans AS (
        SELECT campaign_id, revision, budget_daily,
          CASE WHEN revision > 1 THEN effective_at::date - 1 ELSE '-infinity' END AS first_day,
          coalesce(lead(effective_at) OVER (PARTITION BY campaign_id ORDER BY revision)::date + 1, 'infinity') AS last_day
        FROM ${terms}
      ), days AS (
        SELECT campaign_id, day, sum(billed) AS billed, min(revision) AS first_served
        FROM ${markedEvents} e WHERE day >= ${scope.since} AND billed > 0 AND NOT is_reversed GROUP BY 1, 2)
      SELECT concat('campaign_id ', campaign_id, ', day ', day) AS subject,
        'at most ' || max(budget_daily) AS expected, billed::text AS found
      FROM days JOIN spans USING (campaign_id)
      WHERE day >= first_day AND (day <= last_day OR revision >= first_served)
      GROUP BY campaign_id, day, billed
      HAVING bool_and(budget_daily IS NOT NULL) AND billed > max(budget_daily)`,
    ),
  ];
}
