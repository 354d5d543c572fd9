import {
  addMonths,
  fromDecimal,
  type Day,
  type Id,
  type Month,
  type PricingModel,
} from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { dailyTotals } from '../../campaigns/store/totals.table';
import { movements } from '../../ledger/store/movement.table';
import { UsageStore, type Months } from '../application/usage.store';
import type { Fee, Usage } from '../domain/lines';

interface UsageRow {
  campaign_id: Id;
  name: string;
  purchase_order: string | null;
  pricing_model: PricingModel;
  billing_month: Month;
  month: Month;
  units: string;
  cash: string;
  promo: string;
}

interface FeeRow {
  amount: string;
  date: Day;
  note: string | null;
  campaign_id: Id | null;
  purchase_order: string | null;
}

@Injectable()
export class PgUsageStore extends UsageStore {
  constructor(private readonly db: Database) {
    super();
  }

  async usageOf(advertiserId: Id, { after, through }: Months): Promise<Usage[]> {
    const rows = await this.db.query<UsageRow>(sql`
      SELECT c.id AS campaign_id, t.name, t.purchase_order, c.pricing_model, used.*
      FROM ${campaigns} c JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision),
      LATERAL (
        SELECT billing_month, to_char(day, 'YYYY-MM') AS month, sum(units) AS units, sum(billed - promo) AS cash, sum(promo) AS promo
        FROM ${dailyTotals} d
        WHERE d.campaign_id = c.id AND billing_month > ${after ?? ''} AND billing_month <= ${through ?? '9999-12'}
        GROUP BY 1, 2) used
      WHERE c.advertiser_id = ${advertiserId} ORDER BY month DESC, c.id`);
    return rows.map((row) => ({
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
    const startAfter = (month: Month): Day => `${addMonths(month, 1)}-01`;
    const rows = await this.db.query<FeeRow>(sql`
      SELECT amount, date, note, campaign_id, (
        SELECT purchase_order FROM ${terms} t WHERE t.campaign_id = m.campaign_id ORDER BY revision DESC LIMIT 1)
      FROM ${movements} m
      WHERE advertiser_id = ${advertiserId} AND kind = 'fee' AND invoice_id IS NULL
        AND NOT EXISTS (
          SELECT FROM ${movements} v WHERE (v.advertiser_id, v.kind, v.reference) = (m.advertiser_id, 'fee_void', m.reference))
        AND date >= ${after === null ? '-infinity' : startAfter(after)} AND date < ${through === null ? 'infinity' : startAfter(through)}
      ORDER BY id`);
    return rows.map(({ amount, date, note, campaign_id, purchase_order }) => ({
      amount: fromDecimal(amount),
      date,
      note,
      campaignId: campaign_id,
      purchaseOrder: purchase_order,
    }));
  }
}
