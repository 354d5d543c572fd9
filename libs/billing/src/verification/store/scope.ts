import { monthOf, type Day, type Id } from '@adtill/kernel';
import { byLayout, sql, type Sql } from '@adtill/platform';
import { dailyTotals } from '../../campaigns/store/totals.table';
import { BILLING_MONTH, readableEvents } from '../../charging/store/event.table';
import { invoices } from '../../invoicing/store/invoice.table';
import { accounts } from '../../ledger/store/account.table';
import { movements } from '../../ledger/store/movement.table';
import { readablePostings } from '../../ledger/store/posting.table';
import { accountSums, summedPostings } from '../../reporting/store/sums.table';

/** What the checks read in place of the tables. Each is a subquery, which needs an alias. */
export interface Scope {
  /** The first day of a month, or `-infinity`. */
  readonly since: Day;
  /** A condition that lets a key which starts with `advertiser_id` serve the columns after it. */
  readonly everyAdvertiser: Sql;
  /** These three go by the month that is invoiced, so they include the late events of earlier days. */
  readonly events: Sql;
  readonly dailyTotals: Sql;
  readonly invoices: Sql;
  readonly movements: Sql;
  /**
   * Each advertiser's postings without a gap, from the one whose number is `anchor`. Those that count for
   * the months come after it, but so may some that count for earlier ones.
   */
  readonly postings: Sql;
}

export const ALL_HISTORY: Scope = {
  since: '-infinity',
  everyAdvertiser: sql`true`,
  events: readableEvents,
  dailyTotals: sql`(SELECT * FROM ${dailyTotals})`,
  invoices: sql`(SELECT * FROM ${invoices})`,
  movements: sql`(SELECT * FROM ${movements})`,
  postings: sql`(SELECT *, 0::bigint AS anchor FROM ${readablePostings} p)`,
};

/** Keeps PostgreSQL from turning a probe for each row into a join, which could read the whole table. */
const FOR_EACH_ROW = byLayout({ single: sql`OFFSET 0`, distributed: sql`` });

/** With the ids as parameters, PostgreSQL can use the indexes and still estimates the rows well. */
export function monthsSince(
  since: Day,
  ids: { readonly advertisers: readonly Id[]; readonly campaigns: readonly Id[] },
): Scope {
  const month = monthOf(since);
  const everyAdvertiser = sql`advertiser_id = ANY(${ids.advertisers}::uuid[])`;
  const everyCampaign = sql`campaign_id = ANY(${ids.campaigns}::uuid[])`;
  const totals = sql`(SELECT * FROM ${dailyTotals} WHERE ${everyCampaign} AND billing_month >= ${month})`;
  const anchors = sql`
    SELECT advertiser_id, coalesce(
      (SELECT min(first_posting) - 1 FROM ${accountSums} WHERE advertiser_id = a.advertiser_id AND span = 'month' AND starts_on >= ${since}),
      (SELECT last_posting FROM ${summedPostings} WHERE advertiser_id = a.advertiser_id), 0) AS anchor
    FROM ${accounts} a OFFSET 0`;
  return {
    since,
    everyAdvertiser,
    events: sql`(
      SELECT * FROM ${readableEvents} e WHERE ${everyCampaign} AND day >= ${since}
      UNION ALL
      SELECT late.* FROM (SELECT DISTINCT advertiser_id, campaign_id, day FROM ${totals} t WHERE day < ${since}) d, LATERAL (
        SELECT * FROM ${readableEvents} e
        WHERE (e.advertiser_id, e.campaign_id, e.day) = (d.advertiser_id, d.campaign_id, d.day) AND ${BILLING_MONTH} >= ${month}
        ${FOR_EACH_ROW}) late)`,
    dailyTotals: totals,
    invoices: sql`(SELECT * FROM ${invoices} WHERE month >= ${month})`,
    movements: sql`(SELECT * FROM ${movements} WHERE date >= ${since})`,
    postings: sql`(
      SELECT p.*, anchor FROM (${anchors}) a, LATERAL (
        SELECT * FROM ${readablePostings} p WHERE p.advertiser_id = a.advertiser_id AND number >= anchor ${FOR_EACH_ROW}) p)`,
  };
}
