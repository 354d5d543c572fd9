import {
  fromDecimal,
  optional,
  toDecimal,
  toValues,
  type Day,
  type Id,
  type Money,
  type PricingModel,
} from '@adtill/kernel';
import { Table } from '@adtill/platform';
import { Campaign } from '../domain/campaign';
import type { Revision, Terms, TermsHistory } from '../domain/terms';

export interface CampaignRow {
  id: Id;
  advertiser_id: Id;
  pricing_model: PricingModel;
  revision: number;
  /**
   * A cache key, new with each revision. The number cannot be one, as it is used again after a
   * rollback.
   */
  revision_stamp: string;
  spend_total: string;
  absorbed_total: string;
  bucket_start: Date | null;
  bucket_events: number | null;
  last_recorded_at: Date | null;
  deleted: boolean;
}

export const campaigns = new Table<CampaignRow>('billing', 'campaigns', {
  columns: {
    id: { type: 'uuid', primary: true },
    advertiser_id: { type: 'uuid', foreignKey: { target: 'billing:accounts' } },
    pricing_model: { type: 'text' },
    revision: { type: 'integer' },
    revision_stamp: { type: 'uuid' },
    spend_total: { type: 'numeric' },
    absorbed_total: { type: 'numeric' },
    bucket_start: { type: 'timestamptz', nullable: true },
    bucket_events: { type: 'smallint', nullable: true },
    last_recorded_at: { type: 'timestamptz', nullable: true },
    deleted: { type: 'boolean' },
  },
  indices: [{ name: 'campaigns_of_advertiser', columns: ['advertiser_id'] }],
});

export function toCampaignRow(campaign: Campaign): Omit<CampaignRow, 'revision_stamp'> {
  return {
    id: campaign.id,
    advertiser_id: campaign.advertiserId,
    pricing_model: campaign.pricingModel,
    revision: campaign.history.present.number,
    spend_total: toDecimal(campaign.spendTotal),
    absorbed_total: toDecimal(campaign.absorbedTotal),
    bucket_start: campaign.bucket?.start ?? null,
    bucket_events: campaign.bucket?.events ?? null,
    last_recorded_at: campaign.bucket?.lastRecordedAt ?? null,
    deleted: campaign.deleted,
  };
}

export function toCampaign(
  row: CampaignRow,
  history: TermsHistory,
  spendByDay = new Map<Day, Money>(),
): Campaign {
  const { bucket_start: start, bucket_events: events, last_recorded_at: lastRecordedAt } = row;
  return new Campaign({
    id: row.id,
    advertiserId: row.advertiser_id,
    pricingModel: row.pricing_model,
    history,
    spendTotal: fromDecimal(row.spend_total),
    absorbedTotal: fromDecimal(row.absorbed_total),
    spendByDay,
    bucket: start && events && lastRecordedAt ? { start, lastRecordedAt, events } : null,
    deleted: row.deleted,
  });
}

export interface TermsRow {
  campaign_id: Id;
  revision: number;
  effective_at: Date;
  status: Terms['status'];
  name: string;
  rate: string;
  budget_total: string | null;
  budget_daily: string | null;
  starts_on: Day;
  ends_on: Day | null;
  pacing: Terms['pacing'];
  landing_url: string | null;
  purchase_order: string | null;
  external_id: string | null;
  suspended: boolean;
  advertiser_suspended_at: Date | null;
  grace_revision: number | null;
  earliest_start: Day | null;
}

export const terms = new Table<TermsRow>('billing', 'terms', {
  columns: {
    campaign_id: { type: 'uuid', primary: true, foreignKey: { target: campaigns.entityName } },
    revision: { type: 'integer', primary: true },
    effective_at: { type: 'timestamptz' },
    status: { type: 'text' },
    name: { type: 'text' },
    rate: { type: 'numeric' },
    budget_total: { type: 'numeric', nullable: true },
    budget_daily: { type: 'numeric', nullable: true },
    starts_on: { type: 'date' },
    ends_on: { type: 'date', nullable: true },
    pacing: { type: 'text' },
    landing_url: { type: 'text', nullable: true },
    purchase_order: { type: 'text', nullable: true },
    external_id: { type: 'text', nullable: true },
    suspended: { type: 'boolean', default: false },
    advertiser_suspended_at: { type: 'timestamptz', nullable: true },
    grace_revision: { type: 'integer', nullable: true },
    earliest_start: { type: 'date', nullable: true },
  },
  indices: [
    { name: 'terms_in_force', columns: ['campaign_id', 'effective_at', 'revision'] },
    { name: 'terms_by_external_id', columns: ['external_id'] },
    // TypeORM cannot describe an index on an expression.
    { name: 'terms_by_budget_total', synchronize: false },
    { name: 'terms_by_budget_daily', synchronize: false },
  ],
});

export function toTermsRow(
  campaignId: Id,
  { number, effectiveAt, terms, advertiserSuspendedAt, graceRevision, earliestStart }: Revision,
): TermsRow {
  return {
    ...toValues(terms),
    campaign_id: campaignId,
    revision: number,
    effective_at: effectiveAt,
    advertiser_suspended_at: advertiserSuspendedAt,
    grace_revision: graceRevision,
    earliest_start: earliestStart,
  };
}

export function toRevision(row: TermsRow): Revision {
  return {
    number: row.revision,
    effectiveAt: row.effective_at,
    advertiserSuspendedAt: row.advertiser_suspended_at,
    graceRevision: row.grace_revision,
    earliestStart: row.earliest_start,
    terms: {
      status: row.status,
      suspended: row.suspended,
      name: row.name,
      rate: fromDecimal(row.rate),
      budgetTotal: optional(row.budget_total, fromDecimal),
      budgetDaily: optional(row.budget_daily, fromDecimal),
      startsOn: row.starts_on,
      endsOn: row.ends_on,
      pacing: row.pacing,
      landingUrl: row.landing_url,
      purchaseOrder: row.purchase_order,
      externalId: row.external_id,
    },
  };
}
