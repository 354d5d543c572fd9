import type { Period } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { campaigns } from '../../campaigns/store/campaign.table';
import { dailyTotals } from '../../campaigns/store/totals.table';
import { accounts } from '../../ledger/store/account.table';
import { allOf, within } from './conditions';

/** More tries raise the bar, and each costs one campaign's days. */
const TRIES_FOR_A_PLACE = 4;

/**
 * The ids of the campaigns that can be among the `top` of their currency, so that the others' days
 * need not be summed. A few big spenders set a bar for the period. A campaign that has not spent that
 * much in its whole life cannot reach it.
 */
export function contendersQuery(period: Period, top: number): Sql {
  return sql`
    WITH owned AS MATERIALIZED (
      SELECT advertiser_id, c.id, currency, spend_total FROM ${campaigns} c JOIN ${accounts} USING (advertiser_id)),
    bars AS MATERIALIZED (
      SELECT currency, (
        SELECT billed FROM (
          SELECT billed
          FROM (SELECT * FROM owned WHERE currency = used.currency ORDER BY spend_total DESC) biggest,
            LATERAL (
              SELECT sum(billed) AS billed FROM ${dailyTotals}
              WHERE ${allOf(sql`(advertiser_id, campaign_id) = (biggest.advertiser_id, biggest.id)`, within(sql`day`, period))}) spent
          WHERE billed > 0 LIMIT ${TRIES_FOR_A_PLACE * top}) tried
        ORDER BY billed DESC OFFSET ${top - 1} LIMIT 1) AS bar
      FROM (SELECT DISTINCT currency FROM ${accounts}) used)
    SELECT id FROM owned JOIN bars USING (currency) WHERE spend_total >= coalesce(bar, 0)`;
}
