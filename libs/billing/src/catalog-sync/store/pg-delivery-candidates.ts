import { ONE, required, toDecimal, type DeliveryState, type Id } from '@adtill/kernel';
import { byLayout, Database, joinSql, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { lowMarkOf } from '../../campaigns/domain/threshold-alerts';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { dailyTotals } from '../../campaigns/store/totals.table';
import { accounts } from '../../ledger/store/account.table';
import type { CandidateScope, DeliveryCandidates } from '../application/delivery-candidates';

/** The share of a budget that is spent when it becomes low. */
const LOW_FROM = toDecimal(ONE - lowMarkOf(ONE));

@Injectable()
export class PgDeliveryCandidates implements DeliveryCandidates {
  constructor(private readonly db: Database) {}

  async find(
    states: readonly DeliveryState[],
    { advertiserId, campaignIds }: CandidateScope,
    now: Date,
  ): Promise<Id[]> {
    const inScope = sql`NOT c.deleted
      ${advertiserId ? sql`AND c.advertiser_id = ${advertiserId}` : sql``}
      ${campaignIds ? sql`AND c.id = ANY(${campaignIds}::uuid[])` : sql``}`;
    const signs = signsAt(now, inScope);
    const [row] = await this.db.query<{ ids: Id[] }>(sql`
      SELECT to_json(ARRAY(
        SELECT c.id FROM ${campaigns} c JOIN ${accounts} a USING (advertiser_id)
        JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision)
        WHERE ${inScope} AND (${joinSql(
          states.map((state) => sql`(${signs[state]})`),
          ' OR ',
        )}))) AS ids`);
    return required(row, 'a list').ids;
  }
}

/**
 * What holds for every campaign in a state. These are loose on purpose, and `Campaign.isIn` decides:
 * an advertiser's today is within a day of UTC's, a unit costs at most the rate, and tax at most
 * doubles a price.
 */
function signsAt(now: Date, inScope: Sql): Record<DeliveryState, Sql> {
  const day = sql`${now.toISOString().slice(0, 10)}::date`;
  const live = sql`t.status = 'active' AND t.starts_on <= ${day} + 1 AND coalesce(t.ends_on >= ${day} - 1, true)`;
  return {
    running: live,
    archived: sql`t.status = 'archived'`,
    suspended: sql`t.suspended OR t.advertiser_suspended_at IS NOT NULL`,
    paused: sql`t.status = 'paused'`,
    not_started: sql`t.status = 'active' AND t.starts_on >= ${day}`,
    ended: sql`t.status = 'active' AND t.ends_on <= ${day}`,
    budget_total_exceeded: sql`${live} AND t.budget_total - c.spend_total < t.rate`,
    budget_low: sql`${live} AND c.spend_total >= t.budget_total * ${LOW_FROM}`,
    budget_daily_exceeded: sql`${live} AND t.budget_daily IS NOT NULL AND (t.budget_daily < t.rate OR ${isSpentAround(day, inScope)})`,
    out_of_funds: sql`${live} AND (a.earlier_tax IS NOT NULL
      OR a.balance + a.credit_limit - a.uninvoiced * a.tax_rate * 0.01 <= 2 * t.rate)`,
  };
}

/** Whether the campaign `c` has less than its rate left of its daily budget, on `day` or next to it. */
function isSpentAround(day: Sql, inScope: Sql): Sql {
  const isAround = sql`d.day BETWEEN ${day} - 1 AND ${day} + 1`;
  return byLayout({
    single: sql`EXISTS (
      SELECT FROM ${dailyTotals} d WHERE (d.advertiser_id, d.campaign_id) = (c.advertiser_id, c.id) AND ${isAround}
      GROUP BY d.day HAVING t.budget_daily - sum(d.billed) < t.rate)`,
    distributed: sql`c.id IN (
      WITH budgeted AS MATERIALIZED (
        SELECT advertiser_id, campaign_id, budget_daily, rate
        FROM ${campaigns} c JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision)
        WHERE ${inScope} AND budget_daily IS NOT NULL)
      SELECT campaign_id FROM budgeted JOIN ${dailyTotals} d USING (advertiser_id, campaign_id) WHERE ${isAround}
      GROUP BY d.advertiser_id, campaign_id, d.day, budget_daily, rate HAVING budget_daily - sum(d.billed) < rate)`,
  });
}
