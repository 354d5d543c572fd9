import {
  addMonths,
  Calendar,
  entryOf,
  fromDecimal,
  indexBy,
  required,
  type Day,
  type Id,
  type Month,
  type PricingModel,
} from '@adtill/kernel';
import { byLayout, Database, sql, unnest, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { dailyTotals } from '../../campaigns/store/totals.table';
import { accounts } from '../../ledger/store/account.table';
import { movements } from '../../ledger/store/movement.table';
import { UsageStore, type Months } from '../application/usage.store';
import type { Fee, Usage } from '../domain/lines';

/** A line's month, with its campaign's present terms. */
interface LabelledRow {
  campaign_id: Id | null;
  month: Month;
  purchase_order: string | null;
  /** When those terms began. Null without a campaign. */
  effective_at: Date | null;
  time_zone: string;
}

interface UsageRow extends LabelledRow {
  campaign_id: Id;
  name: string;
  pricing_model: PricingModel;
  billing_month: Month;
  units: string;
  cash: string;
  promo: string;
}

interface FeeRow extends LabelledRow {
  amount: string;
  date: Day;
  note: string | null;
}

/** The movement `m` goes on the invoice of its month. */
const IS_MONTHLY_FEE = sql`kind = 'fee' AND invoice_id IS NULL AND NOT EXISTS (
  SELECT FROM ${movements} v WHERE (v.advertiser_id, v.kind, v.reference) = (m.advertiser_id, 'fee_void', m.reference))`;

@Injectable()
export class PgUsageStore extends UsageStore {
  constructor(private readonly db: Database) {
    super();
  }

  async usageOf(
    advertiserId: Id,
    { after, through }: Months,
    campaignIds?: readonly Id[],
  ): Promise<Usage[]> {
    const rows = await this.db.query<UsageRow>(sql`
      WITH labelled AS MATERIALIZED (
        SELECT c.id AS campaign_id, t.name, t.purchase_order, t.effective_at, time_zone, c.pricing_model
        FROM ${campaigns} c JOIN ${accounts} USING (advertiser_id)
        JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision)
        WHERE c.advertiser_id = ${advertiserId} ${campaignIds ? sql`AND c.id = ANY(${campaignIds}::uuid[])` : sql``})
      SELECT * FROM labelled c, LATERAL (
        SELECT billing_month, to_char(day, 'YYYY-MM') AS month, sum(units) AS units, sum(billed - promo) AS cash, sum(promo) AS promo
        FROM ${dailyTotals} d
        WHERE d.advertiser_id = ${advertiserId} AND d.campaign_id = c.campaign_id
          AND billing_month > ${after ?? ''} AND billing_month <= ${through ?? '9999-12'}
        GROUP BY 1, 2) used
      ORDER BY month DESC, campaign_id`);
    return (await this.asAtMonthEnd(rows)).map((row) => ({
      campaignId: row.campaign_id,
      name: row.name,
      purchaseOrder: row.purchase_order,
      pricingModel: row.pricing_model,
      billingMonth: row.billing_month,
      month: row.month,
      units: BigInt(row.units),
      cash: fromDecimal(row.cash),
      promo: fromDecimal(row.promo),
    }));
  }

  async feesOf(advertiserId: Id, { after, through }: Months): Promise<Fee[]> {
    const rows = await this.db.query<FeeRow>(sql`
      SELECT amount, date, to_char(date, 'YYYY-MM') AS month, note, campaign_id, t.*, time_zone
      FROM ${movements} m JOIN ${accounts} USING (advertiser_id) LEFT JOIN LATERAL (
        SELECT purchase_order, effective_at FROM ${terms} WHERE campaign_id = m.campaign_id ORDER BY revision DESC LIMIT 1) t ON true
      WHERE advertiser_id = ${advertiserId} AND ${IS_MONTHLY_FEE}
        AND date >= ${after === null ? '-infinity' : startAfter(after)} AND date < ${through === null ? 'infinity' : startAfter(through)}
      ORDER BY id`);
    return (await this.asAtMonthEnd(rows)).map(
      ({ amount, date, note, campaign_id, purchase_order }) => ({
        amount: fromDecimal(amount),
        date,
        note,
        campaignId: campaign_id,
        purchaseOrder: purchase_order,
      }),
    );
  }

  openMonths(through: Month): Promise<{ advertiserId: Id; month: Month }[]> {
    return this.db.query(sql`
      WITH unclosed AS (
        SELECT advertiser_id, closed_through FROM ${accounts} WHERE coalesce(closed_through, '') < ${through})
      ${monthsWithCharges(through)}
      UNION
      SELECT advertiser_id, to_char(date, 'YYYY-MM') FROM unclosed JOIN ${movements} m USING (advertiser_id)
      WHERE ${IS_MONTHLY_FEE} AND date < ${startAfter(through)} AND to_char(date, 'YYYY-MM') > coalesce(closed_through, '')`);
  }

  async firstUninvoicedDay(end: Day): Promise<Day | null> {
    const [first] = await this.db.query<{ day: Day | null }>(sql`
      SELECT min(day) AS day
      FROM ${dailyTotals} JOIN ${accounts} USING (advertiser_id)
      WHERE day < ${end} AND billed > 0 AND billing_month > coalesce(closed_through, '')`);
    return first?.day ?? null;
  }

  /**
   * Gives each row the name and purchase order that its campaign had when the row's month ended. The
   * present ones stay where it had none, since an order often arrives after the ads have run.
   */
  private async asAtMonthEnd<Row extends LabelledRow>(rows: Row[]): Promise<Row[]> {
    // The rows are one advertiser's, and a time zone's rules are slow to apply.
    const ends = new Map<Month, Date>();
    const endOf = ({ month, time_zone }: Row): Date =>
      entryOf(ends, month, () => Calendar.of(time_zone).startOf(startAfter(month)));
    const changed = rows.filter((row) => row.effective_at && row.effective_at >= endOf(row));
    if (changed.length === 0) return rows;
    const monthEnds = changed.map((row) => ({
      campaign_id: required(row.campaign_id, 'a campaign'),
      effective_at: endOf(row),
    }));
    const found = await this.db.query<{
      place: number;
      name: string;
      purchase_order: string | null;
    }>(sql`
      SELECT place, past.*
      FROM (SELECT *, row_number() OVER ()::integer - 1 AS place FROM ${unnest(terms, ['campaign_id', 'effective_at'], monthEnds)}) month_end,
      LATERAL (
        SELECT name, purchase_order FROM ${terms} t
        WHERE t.campaign_id = month_end.campaign_id AND t.effective_at < month_end.effective_at
        ORDER BY t.effective_at DESC, revision DESC LIMIT 1) past`);
    const pastOf = indexBy(found, ({ place }) => changed[place]);
    return rows.map((row) => {
      const past = pastOf.get(row);
      if (!past) return row;
      return { ...row, name: past.name, purchase_order: past.purchase_order ?? row.purchase_order };
    });
  }
}

/** Of the accounts in `unclosed`. */
function monthsWithCharges(through: Month): Sql {
  return byLayout({
    // Month by month, so that the first day with a charge settles it.
    single: sql`
      SELECT advertiser_id AS "advertiserId", month
      FROM unclosed a, generate_series(
        coalesce((closed_through || '-01')::timestamp + interval '1 month', (
          SELECT (min((SELECT min(billing_month) FROM ${dailyTotals} WHERE campaign_id = c.id)) || '-01')::timestamp
          FROM ${campaigns} c WHERE c.advertiser_id = a.advertiser_id)),
        ${`${through}-01`}::timestamp, '1 month') first_day, to_char(first_day, 'YYYY-MM') month,
      LATERAL (
        SELECT FROM ${campaigns} c JOIN ${dailyTotals} d ON d.campaign_id = c.id
        WHERE c.advertiser_id = a.advertiser_id AND billing_month = month COLLATE "C" AND billed > 0 LIMIT 1) billed`,
    distributed: sql`
      SELECT DISTINCT advertiser_id AS "advertiserId", billing_month AS month
      FROM (SELECT advertiser_id, id AS campaign_id, closed_through FROM unclosed JOIN ${campaigns} USING (advertiser_id)) c
      JOIN ${dailyTotals} USING (advertiser_id, campaign_id)
      WHERE billing_month > coalesce(closed_through, '') AND billing_month <= ${through} AND billed > 0`,
  });
}

function startAfter(month: Month): Day {
  return `${addMonths(month, 1)}-01`;
}
