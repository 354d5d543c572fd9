import {
  fromDecimal,
  optional,
  searchTextOf,
  toValues,
  type Day,
  type Id,
  type PricingModel,
} from '@adtill/kernel';
import { SEARCH_TEXT, Table } from '@adtill/platform';
import type { Campaign, Status } from '../domain/campaign';
import type { Pacing } from '../domain/campaign-settings';
import { advertisers } from './advertiser.table';
import {
  SUSPENSION_COLUMNS,
  toSuspension,
  toSuspensionColumns,
  type SuspensionColumns,
} from './suspension.columns';

export interface CampaignRow extends SuspensionColumns {
  id: Id;
  advertiser_id: Id;
  currency: string;
  pricing_model: PricingModel;
  status: Status;
  name: string;
  rate: string;
  budget_total: string | null;
  budget_daily: string | null;
  starts_on: Day;
  ends_on: Day | null;
  pacing: Pacing;
  landing_url: string | null;
  purchase_order: string | null;
  external_id: string | null;
  /** A receipt from an earlier release lacks it. */
  all_items?: boolean;
  search_text: string;
  version: number;
  created_on: Day;
  created_at: Date;
  updated_at: Date;
}

export const campaigns = new Table<CampaignRow>('catalog', 'campaigns', {
  columns: {
    id: { type: 'uuid', primary: true },
    advertiser_id: { type: 'uuid', foreignKey: { target: advertisers.entityName } },
    currency: { type: 'text' },
    pricing_model: { type: 'text' },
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
    all_items: { type: 'boolean', default: false },
    search_text: SEARCH_TEXT,
    version: { type: 'integer' },
    created_on: { type: 'date' },
    created_at: { type: 'timestamptz' },
    updated_at: { type: 'timestamptz' },
    ...SUSPENSION_COLUMNS,
  },
  indices: [
    { name: 'campaigns_external_id', columns: ['external_id'], unique: true },
    { name: 'campaigns_not_archived', columns: ['id'], where: `status <> 'archived'` },
    { name: 'campaigns_by_change', columns: ['updated_at'] },
    { name: 'campaigns_of_advertiser', columns: ['advertiser_id', 'id'] },
  ],
});

export function toCampaignRow(campaign: Campaign): CampaignRow {
  return {
    id: campaign.id,
    advertiser_id: campaign.advertiserId,
    currency: campaign.currency,
    pricing_model: campaign.pricingModel,
    status: campaign.status,
    ...toValues(campaign.settings),
    search_text: searchTextOf(campaign.settings.name, campaign.settings.externalId),
    version: campaign.version,
    created_on: campaign.createdOn,
    created_at: campaign.createdAt,
    updated_at: campaign.updatedAt,
    ...toSuspensionColumns(campaign.suspension),
  };
}

export function toCampaign(row: CampaignRow): Campaign {
  return {
    id: row.id,
    advertiserId: row.advertiser_id,
    currency: row.currency,
    pricingModel: row.pricing_model,
    status: row.status,
    settings: {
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
      allItems: row.all_items ?? false,
    },
    suspension: toSuspension(row),
    version: row.version,
    createdOn: row.created_on,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}
