import { daysBetween, monthOf, type Day, type Period } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { campaigns } from '../../campaigns/store/campaign.table';
import { dailyTotals } from '../../campaigns/store/totals.table';
import { accounts } from '../../ledger/store/account.table';
import { postingChanges, UNSUMMED_RANGES } from './changes.query';
import { within } from './conditions';
import { chargeSums } from './sums.table';

/** More tries raise the bar, and each costs one campaign's days. */
const TRIES_FOR_A_PLACE = 4;

/**
 * Whether contenders are worth finding. That reads all the months since the period began, so one that
 * ended longer ago than it lasted is quicker to sum whole.
 */
export function isRecent({ from, to }: Period, today: Day): boolean {
  return from === null || to === null || daysBetween(to, today) <= daysBetween(from, to);
}

/**
 * The campaigns that can be among the `top` of their currency, so that the others' days need not be
 * summed. A few big spenders set a bar for the period, which is compared with the most that each
 * campaign can have spent in it.
 */
export function contendersQuery(period: Period, top: number): Sql {
  return sql`
    WITH owned AS MATERIALIZED (
      SELECT advertiser_id, id, currency, most FROM (${mostSpentQuery(period)}) c JOIN ${accounts} USING (advertiser_id)),
    tried AS (
      SELECT currency, billed, row_number() OVER (PARTITION BY currency ORDER BY billed DESC) AS place
      FROM (
        SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY currency ORDER BY most DESC) AS place FROM owned) ranked
        WHERE place <= ${TRIES_FOR_A_PLACE * top}) c,
      LATERAL (${campaignSumsQuery(period, sql`sum(billed) AS billed`)}) spent)
    SELECT advertiser_id, id, currency FROM owned LEFT JOIN (SELECT currency, billed AS bar FROM tried WHERE place = ${top}) bars USING (currency)
    WHERE most >= coalesce(bar, 0)`;
}

/** For a LATERAL after `c`, a campaign. It has no row if the campaign has no day in the period. */
export function campaignSumsQuery(period: Period, sums: Sql): Sql {
  return sql`
    SELECT advertiser_id, campaign_id, ${sums} FROM ${dailyTotals} d
    WHERE d.advertiser_id = c.advertiser_id AND campaign_id = c.id AND ${within(sql`day`, period)}
    GROUP BY advertiser_id, campaign_id`;
}

/** A charge never counts for a day before its event's, so the months from the period's first hold all of its spend. */
function mostSpentQuery({ from }: Period): Sql {
  if (from === null) return sql`SELECT advertiser_id, id, spend_total AS most FROM ${campaigns}`;
  return sql`
    SELECT advertiser_id, id, least(spend_total, coalesce(charged, 0)) AS most FROM ${campaigns} LEFT JOIN (
      SELECT campaign_id AS id, sum(receivable + promo_credit) AS charged FROM (
        SELECT campaign_id, receivable, promo_credit FROM ${chargeSums} WHERE span = 'month' AND starts_on >= ${`${monthOf(from)}-01`}
        UNION ALL
        SELECT campaign_id, receivable, promo_credit FROM (${postingChanges(UNSUMMED_RANGES)}) c WHERE kind = 'charge' AND day >= ${from}
      ) charges GROUP BY 1) since USING (id)`;
}
